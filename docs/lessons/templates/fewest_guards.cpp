#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<vector<int>> neighbours(n + 1);
    for (int i = 1; i < n; i++) {
        int a, b;
        cin >> a >> b;
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }
    vector<int> parent(n + 1), order = {1};
    for (int i = 0; i < n; i++)
        for (int child : neighbours[order[i]])
            if (child != parent[order[i]]) {
                parent[child] = order[i];
                order.push_back(child);
            }
    vector<int> guarded(n + 1, 1), bare(n + 1, 0);
    for (int i = n - 1; i > 0; i--) {
        int v = order[i];
        guarded[parent[v]] += min(guarded[v], bare[v]);
        bare[parent[v]] += guarded[v];
    }
    cout << min(guarded[1], bare[1]) << "\n";
}
