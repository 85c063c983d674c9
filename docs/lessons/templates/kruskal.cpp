#include <bits/stdc++.h>
using namespace std;

struct Edge {
    int a, b, length;
};
vector<int> parent;

bool is_shorter(const Edge& one, const Edge& other) { return one.length < other.length; }

int root_of(int v) {
    if (parent[v] != v) parent[v] = root_of(parent[v]);
    return parent[v];
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<Edge> edges(m);
    for (Edge& edge : edges) cin >> edge.a >> edge.b >> edge.length;
    sort(edges.begin(), edges.end(), is_shorter);
    for (int v = 0; v <= n; v++) parent.push_back(v);
    long long total = 0;
    int taken = 0;
    for (Edge& edge : edges) {
        int a = root_of(edge.a), b = root_of(edge.b);
        if (a == b) continue;
        parent[a] = b;
        total += edge.length;
        taken++;
    }
    cout << (taken == n - 1 ? total : -1) << "\n";
}
