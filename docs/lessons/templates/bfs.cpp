#include <bits/stdc++.h>
using namespace std;

const int DOWN[4] = {0, 1, 0, -1}, RIGHT[4] = {1, 0, -1, 0};

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> board(n);
    for (string& row : board) cin >> row;
    vector<vector<int>> steps(n, vector<int>(m, -1));
    queue<pair<int, int>> waiting;
    steps[0][0] = 0;
    waiting.push({0, 0});
    while (!waiting.empty()) {
        int row = waiting.front().first, column = waiting.front().second;
        waiting.pop();
        for (int way = 0; way < 4; way++) {
            int i = row + DOWN[way], j = column + RIGHT[way];
            if (i < 0 || i >= n || j < 0 || j >= m) continue;
            if (board[i][j] == '#' || steps[i][j] != -1) continue;
            steps[i][j] = steps[row][column] + 1;
            waiting.push({i, j});
        }
    }
    cout << steps[n - 1][m - 1] << "\n";
}
