#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, q;
    cin >> n >> q;
    vector<vector<int>> best(1, vector<int>(n));
    for (int& value : best[0]) cin >> value;
    for (int half = 1; 2 * half <= n; half *= 2) {
        vector<int> row(n - 2 * half + 1);
        for (int i = 0; i < (int)row.size(); i++)
            row[i] = max(best.back()[i], best.back()[i + half]);
        best.push_back(row);
    }
    while (q--) {
        int left, right, k = 0;
        cin >> left >> right;
        while ((2 << k) <= right - left + 1) k++;
        cout << max(best[k][left - 1], best[k][right - (1 << k)]) << "\n";
    }
}
