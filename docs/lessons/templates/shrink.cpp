#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<pair<int, int>> edges(m);
    for (pair<int, int>& edge : edges) cin >> edge.first >> edge.second;
    vector<int> component(n + 1), members(n + 1);
    for (int v = 1; v <= n; v++) {
        cin >> component[v];
        members[component[v]]++;
    }
    vector<vector<int>> after(n + 1);
    for (pair<int, int> edge : edges) {
        int a = component[edge.first], b = component[edge.second];
        if (a != b) after[a].push_back(b);
    }
    for (int c = 1; c <= n; c++)
        if (members[c] > 0) cout << c << " " << members[c] << " " << after[c].size() << "\n";
}
