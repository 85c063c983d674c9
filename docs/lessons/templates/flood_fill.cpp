#include <bits/stdc++.h>
using namespace std;

int n, m;
vector<string> board;
int region[1000][1000];

void flood(int i, int j, int number) {
    if (i < 0 || i >= n || j < 0 || j >= m) return;
    if (board[i][j] == '#' || region[i][j] != 0) return;
    region[i][j] = number;
    flood(i - 1, j, number);
    flood(i + 1, j, number);
    flood(i, j - 1, number);
    flood(i, j + 1, number);
}

int main() {
    cin >> n >> m;
    board.resize(n);
    for (string& row : board) cin >> row;
    int regions = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (board[i][j] == '.' && region[i][j] == 0) {
                regions++;
                flood(i, j, regions);
            }
    cout << regions << "\n";
}
