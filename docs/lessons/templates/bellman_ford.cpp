#include <bits/stdc++.h>
using namespace std;

struct Edge {
    int from, to, length;
};

int main() {
    int n, m;
    cin >> n >> m;
    vector<Edge> edges(m);
    for (Edge& e : edges) cin >> e.from >> e.to >> e.length;
    // A path may start anywhere, so every distance starts at 0.
    vector<long long> dist(n + 1, 0);
    bool is_changed = true;
    for (int pass = 1; pass <= n && is_changed; pass++) {
        is_changed = false;
        for (const Edge& e : edges) {
            if (dist[e.from] + e.length < dist[e.to]) {
                dist[e.to] = dist[e.from] + e.length;
                is_changed = true;
            }
        }
    }
    if (is_changed) cout << "negative cycle\n";
    else for (int v = 1; v <= n; v++) cout << dist[v] << (v < n ? " " : "\n");
}
