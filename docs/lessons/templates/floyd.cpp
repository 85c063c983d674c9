#include <bits/stdc++.h>
using namespace std;

const int UNREACHED = 1e9;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> dist(n + 1, vector<int>(n + 1, UNREACHED));
    for (int v = 1; v <= n; v++) dist[v][v] = 0;
    while (m--) {
        int a, b, length;
        cin >> a >> b >> length;
        dist[a][b] = dist[b][a] = min(dist[a][b], length);
    }
    for (int k = 1; k <= n; k++)
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) dist[i][j] = min(dist[i][j], dist[i][k] + dist[k][j]);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            cout << (dist[i][j] < UNREACHED ? dist[i][j] : -1) << (j < n ? " " : "\n");
}
