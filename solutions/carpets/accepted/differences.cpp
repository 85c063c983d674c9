// Idea: mark the four corners of each carpet, and sum the marks downwards and to the right.
// Cost: O(m + n^2).
#include <iostream>
using namespace std;

int cells[1002][1002];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    while (m--) {
        int top, left, bottom, right;
        cin >> top >> left >> bottom >> right;
        cells[top][left]++;
        cells[bottom + 1][left]--;
        cells[top][right + 1]--;
        cells[bottom + 1][right + 1]++;
    }
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            cells[i][j] += cells[i - 1][j] + cells[i][j - 1] - cells[i - 1][j - 1];
            cout << cells[i][j] << (j < n ? ' ' : '\n');
        }
    }
}
