#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<long long>> best(n + 1, vector<long long>(m + 1));
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            int coins;
            cin >> coins;
            best[i][j] = max(best[i - 1][j], best[i][j - 1]) + coins;
        }
    cout << best[n][m] << "\n";
}
