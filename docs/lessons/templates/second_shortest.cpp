#include <bits/stdc++.h>
using namespace std;

const long long UNREACHED = 1e18;
using Entry = pair<long long, int>;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> edges(n + 1);
    while (m--) {
        int a, b, weight;
        cin >> a >> b >> weight;
        edges[a].push_back({b, weight});
    }
    vector<long long> best(n + 1, UNREACHED), second(n + 1, UNREACHED);
    priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
    best[1] = 0;
    heap.push({0, 1});
    while (!heap.empty()) {
        long long d = heap.top().first;
        int v = heap.top().second;
        heap.pop();
        if (d > second[v]) continue;
        for (pair<int, int> edge : edges[v]) {
            int w = edge.first;
            long long way = d + edge.second;
            if (way == best[w] || way >= second[w]) continue;
            second[w] = max(best[w], way);
            best[w] = min(best[w], way);
            heap.push({way, w});
        }
    }
    for (int v = 1; v <= n; v++)
        cout << (second[v] < UNREACHED ? second[v] : -1) << (v < n ? " " : "\n");
}
