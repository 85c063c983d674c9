#include <bits/stdc++.h>
using namespace std;

const int DOWN[4] = {0, 1, 0, -1}, RIGHT[4] = {1, 0, -1, 0};

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> table(n, vector<int>(m));
    int row = 0, column = 0, way = 0;
    for (int number = 1; number <= n * m; number++) {
        table[row][column] = number;
        int i = row + DOWN[way], j = column + RIGHT[way];
        if (i < 0 || i >= n || j < 0 || j >= m || table[i][j] != 0) way = (way + 1) % 4;
        row += DOWN[way];
        column += RIGHT[way];
    }
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cout << table[i][j] << (j + 1 < m ? " " : "\n");
}
