// Idea: store the extremes of every block whose length is a power of 2. Two blocks cover any range.
// Cost: O(n log n + q).
#include <algorithm>
#include <iostream>
using namespace std;

int high[16][50001], low[16][50001], level_of[50001];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    for (int i = 1; i <= n; i++) {
        cin >> high[0][i];
        low[0][i] = high[0][i];
        if (i > 1) level_of[i] = level_of[i / 2] + 1;
    }
    for (int k = 1, half = 1; 2 * half <= n; k++, half *= 2) {
        for (int i = 1; i + 2 * half - 1 <= n; i++) {
            high[k][i] = max(high[k - 1][i], high[k - 1][i + half]);
            low[k][i] = min(low[k - 1][i], low[k - 1][i + half]);
        }
    }
    while (q--) {
        int a, b;
        cin >> a >> b;
        int k = level_of[b - a + 1], c = b - (1 << k) + 1;
        cout << max(high[k][a], high[k][c]) - min(low[k][a], low[k][c]) << '\n';
    }
}
