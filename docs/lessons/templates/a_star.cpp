#include <bits/stdc++.h>
using namespace std;

const int NEVER = 1e9, DOWN[4] = {-1, 1, 0, 0}, ACROSS[4] = {0, 0, -1, 1};
int n, m, goal_row, goal_column;
vector<string> maze;

int estimate(int row, int column) {
    return abs(row - goal_row) + abs(column - goal_column);
}

int a_star(int row, int column) {
    using Entry = tuple<int, int, int>;
    priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
    vector<vector<int>> steps(n, vector<int>(m, NEVER));
    steps[row][column] = 0;
    heap.push(make_tuple(estimate(row, column), row, column));
    while (!heap.empty()) {
        int f;
        tie(f, row, column) = heap.top();
        heap.pop();
        // A shorter way to this cell may have been found since the entry was made.
        if (f > steps[row][column] + estimate(row, column)) continue;
        if (row == goal_row && column == goal_column) return f;
        for (int d = 0; d < 4; d++) {
            int i = row + DOWN[d], j = column + ACROSS[d];
            if (i < 0 || i >= n || j < 0 || j >= m || maze[i][j] == '#') continue;
            if (steps[row][column] + 1 < steps[i][j]) {
                steps[i][j] = steps[row][column] + 1;
                heap.push(make_tuple(steps[i][j] + estimate(i, j), i, j));
            }
        }
    }
    return -1;
}

int main() {
    cin >> n >> m;
    maze.resize(n);
    for (string& line : maze) cin >> line;
    int row, column;
    cin >> row >> column >> goal_row >> goal_column;
    cout << a_star(row, column) << "\n";
}
