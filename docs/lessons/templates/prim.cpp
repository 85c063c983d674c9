#include <bits/stdc++.h>
using namespace std;

const long long UNREACHED = 1e18;

int main() {
    int n;
    cin >> n;
    vector<long long> x(n + 1), y(n + 1), link(n + 1, UNREACHED);
    for (int v = 1; v <= n; v++) cin >> x[v] >> y[v];
    vector<bool> in_tree(n + 1);
    link[1] = 0;
    long long total = 0;
    for (int step = 0; step < n; step++) {
        int v = 0;
        for (int w = 1; w <= n; w++)
            if (!in_tree[w] && link[w] < link[v]) v = w;
        in_tree[v] = true;
        total += link[v];
        for (int w = 1; w <= n; w++)
            if (!in_tree[w]) link[w] = min(link[w], abs(x[v] - x[w]) + abs(y[v] - y[w]));
    }
    cout << total << "\n";
}
