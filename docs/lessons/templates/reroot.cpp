#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> parent(n + 1), below(n + 1, 1);
    vector<long long> total(n + 1);
    for (int v = 2; v <= n; v++) cin >> parent[v];
    for (int v = n; v >= 2; v--) {
        below[parent[v]] += below[v];
        total[1] += below[v];
    }
    for (int v = 2; v <= n; v++) total[v] = total[parent[v]] - below[v] + (n - below[v]);
    for (int v = 1; v <= n; v++) cout << total[v] << (v < n ? " " : "\n");
}
