#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> parent(n + 1), below(n + 1, 1), largest(n + 1);
    for (int v = 2; v <= n; v++) cin >> parent[v];
    for (int v = n; v >= 2; v--) {
        below[parent[v]] += below[v];
        largest[parent[v]] = max(largest[parent[v]], below[v]);
    }
    for (int v = 1; v <= n; v++) {
        largest[v] = max(largest[v], n - below[v]);
        if (2 * largest[v] <= n) cout << v << "\n";
    }
}
