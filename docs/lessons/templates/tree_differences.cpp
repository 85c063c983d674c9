#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, paths;
    cin >> n >> paths;
    vector<int> parent(n + 1), used(n + 1);
    for (int v = 2; v <= n; v++) cin >> parent[v];
    while (paths--) {
        int a, b, top;
        cin >> a >> b >> top;
        used[a]++;
        used[b]++;
        used[top]--;
        used[parent[top]]--;
    }
    for (int v = n; v >= 2; v--) used[parent[v]] += used[v];
    for (int v = 1; v <= n; v++) cout << used[v] << (v < n ? " " : "\n");
}
