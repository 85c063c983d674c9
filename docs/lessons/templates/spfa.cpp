#include <bits/stdc++.h>
using namespace std;

const long long UNREACHED = 1e18;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> edges(n + 1);
    while (m--) {
        int a, b, length;
        cin >> a >> b >> length;
        edges[a].push_back({b, length});
    }
    vector<long long> dist(n + 1, UNREACHED);
    vector<int> steps(n + 1);
    vector<bool> is_waiting(n + 1);
    queue<int> waiting;
    dist[1] = 0;
    waiting.push(1);
    while (!waiting.empty()) {
        int v = waiting.front();
        waiting.pop();
        is_waiting[v] = false;
        if (steps[v] >= n) {
            cout << "negative cycle\n";
            return 0;
        }
        for (pair<int, int> edge : edges[v]) {
            int w = edge.first, length = edge.second;
            if (dist[v] + length < dist[w]) {
                dist[w] = dist[v] + length;
                steps[w] = steps[v] + 1;
                if (!is_waiting[w]) waiting.push(w);
                is_waiting[w] = true;
            }
        }
    }
    for (int v = 1; v <= n; v++)
        cout << (dist[v] < UNREACHED ? to_string(dist[v]) : "none") << (v < n ? " " : "\n");
}
