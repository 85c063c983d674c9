#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, questions;
    cin >> n >> m >> questions;
    vector<vector<long long>> total(n + 1, vector<long long>(m + 1));
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            int value;
            cin >> value;
            total[i][j] = value + total[i - 1][j] + total[i][j - 1] - total[i - 1][j - 1];
        }
    while (questions--) {
        int top, left, bottom, right;
        cin >> top >> left >> bottom >> right;
        long long rows_to_right = total[bottom][right] - total[top - 1][right];
        long long rows_before_left = total[bottom][left - 1] - total[top - 1][left - 1];
        cout << rows_to_right - rows_before_left << "\n";
    }
}
