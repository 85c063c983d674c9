#include <bits/stdc++.h>
using namespace std;

const long long UNREACHED = 1e18;
using Entry = pair<long long, int>;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> edges(n + 1);
    while (m--) {
        int a, b, weight;
        cin >> a >> b >> weight;
        edges[a].push_back({b, weight});
    }
    vector<long long> dist(n + 1, UNREACHED);
    priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
    dist[1] = 0;
    heap.push({0, 1});
    while (!heap.empty()) {
        long long d = heap.top().first;
        int v = heap.top().second;
        heap.pop();
        if (d > dist[v]) continue;
        for (pair<int, int> edge : edges[v]) {
            int next = edge.first, weight = edge.second;
            if (d + weight < dist[next]) {
                dist[next] = d + weight;
                heap.push({dist[next], next});
            }
        }
    }
    for (int v = 1; v <= n; v++) cout << (dist[v] < UNREACHED ? dist[v] : -1) << (v < n ? " " : "\n");
}
