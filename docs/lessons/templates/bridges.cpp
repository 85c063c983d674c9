#include <bits/stdc++.h>
using namespace std;

vector<vector<pair<int, int>>> neighbours;
vector<int> arrival, low, component, unplaced;
int now = 0;

void visit(int v, int came_by) {
    arrival[v] = low[v] = ++now;
    unplaced.push_back(v);
    for (pair<int, int> edge : neighbours[v]) {
        int w = edge.first, number = edge.second;
        if (arrival[w] == 0) {
            visit(w, number);
            low[v] = min(low[v], low[w]);
        } else if (number != came_by) {
            low[v] = min(low[v], arrival[w]);
        }
    }
    if (low[v] == arrival[v])
        while (component[v] == 0) {
            component[unplaced.back()] = v;
            unplaced.pop_back();
        }
}

int main() {
    int n, m;
    cin >> n >> m;
    neighbours.resize(n + 1);
    arrival = low = component = vector<int>(n + 1);
    vector<int> a(m), b(m);
    for (int i = 0; i < m; i++) {
        cin >> a[i] >> b[i];
        neighbours[a[i]].push_back({b[i], i});
        neighbours[b[i]].push_back({a[i], i});
    }
    for (int v = 1; v <= n; v++)
        if (arrival[v] == 0) visit(v, -1);
    for (int v = 1; v <= n; v++) cout << component[v] << (v < n ? " " : "\n");
    for (int i = 0; i < m; i++)
        if (component[a[i]] != component[b[i]]) cout << a[i] << " " << b[i] << "\n";
}
