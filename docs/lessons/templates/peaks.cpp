#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, peaks = 0;
    cin >> n >> m;
    vector<vector<int>> height(n, vector<int>(m));
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> height[i][j];
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            int higher = 0;
            for (int a = i - 1; a <= i + 1; a++)
                for (int b = j - 1; b <= j + 1; b++)
                    if (0 <= a && a < n && 0 <= b && b < m && height[a][b] > height[i][j]) higher++;
            if (higher == 0) peaks++;
        }
    }
    cout << peaks << "\n";
}
