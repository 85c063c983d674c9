#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, changes;
    cin >> n >> m >> changes;
    vector<vector<long long>> step(n + 2, vector<long long>(m + 2));
    while (changes--) {
        int top, left, bottom, right, x;
        cin >> top >> left >> bottom >> right >> x;
        step[top][left] += x;
        step[top][right + 1] -= x;
        step[bottom + 1][left] -= x;
        step[bottom + 1][right + 1] += x;
    }
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            step[i][j] += step[i - 1][j] + step[i][j - 1] - step[i - 1][j - 1];
            cout << step[i][j] << (j < m ? " " : "\n");
        }
    }
}
