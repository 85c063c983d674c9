#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> neighbours;
vector<int> component;

void dfs(int v, int number) {
    component[v] = number;
    for (int next : neighbours[v])
        if (component[next] == 0) dfs(next, number);
}

int main() {
    int n, m;
    cin >> n >> m;
    neighbours.resize(n + 1);
    component.resize(n + 1);
    while (m--) {
        int a, b;
        cin >> a >> b;
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }
    int found = 0;
    for (int v = 1; v <= n; v++) {
        if (component[v] == 0) dfs(v, ++found);
        cout << component[v] << (v < n ? " " : "\n");
    }
}
