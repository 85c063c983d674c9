#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> edges;
vector<int> order, low, component, unplaced;
int visited = 0;

void dfs(int v) {
    order[v] = low[v] = ++visited;
    unplaced.push_back(v);
    for (int next : edges[v]) {
        if (order[next] == 0) {
            dfs(next);
            low[v] = min(low[v], low[next]);
        } else if (component[next] == 0) {
            low[v] = min(low[v], order[next]);
        }
    }
    if (low[v] == order[v])
        while (component[v] == 0) {
            component[unplaced.back()] = v;
            unplaced.pop_back();
        }
}

int main() {
    int n, m;
    cin >> n >> m;
    edges.resize(n + 1);
    order = low = component = vector<int>(n + 1);
    while (m--) {
        int a, b;
        cin >> a >> b;
        edges[a].push_back(b);
    }
    for (int v = 1; v <= n; v++)
        if (order[v] == 0) dfs(v);
    for (int v = 1; v <= n; v++) cout << component[v] << (v < n ? " " : "\n");
}
