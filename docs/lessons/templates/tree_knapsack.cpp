#include <bits/stdc++.h>
using namespace std;

const long long IMPOSSIBLE = -1e18;

int main() {
    int n, m;
    cin >> n >> m;
    vector<int> parent(n + 1);
    for (int v = 2; v <= n; v++) cin >> parent[v];
    vector<vector<long long>> best(n + 1, vector<long long>(2));
    for (int v = 1; v <= n; v++) cin >> best[v][1];
    for (int v = n; v >= 2; v--) {
        int p = parent[v];
        int above = best[p].size() - 1, below = best[v].size() - 1;
        vector<long long> merged(min(above + below, m) + 1, IMPOSSIBLE);
        merged[0] = 0;
        // The child may give something only if the parent is taken, so i starts at 1.
        for (int i = 1; i <= above; i++)
            for (int j = 0; j <= min(below, m - i); j++)
                merged[i + j] = max(merged[i + j], best[p][i] + best[v][j]);
        best[p] = merged;
    }
    cout << best[1][m] << "\n";
}
