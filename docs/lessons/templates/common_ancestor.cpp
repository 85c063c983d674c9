#include <bits/stdc++.h>
using namespace std;

const int LEVELS = 20;
vector<vector<int>> up;
vector<int> depth;

int common_ancestor(int a, int b) {
    if (depth[a] < depth[b]) swap(a, b);
    for (int k = LEVELS - 1; k >= 0; k--)
        if (depth[a] - (1 << k) >= depth[b]) a = up[k][a];
    if (a == b) return a;
    for (int k = LEVELS - 1; k >= 0; k--)
        if (up[k][a] != up[k][b]) {
            a = up[k][a];
            b = up[k][b];
        }
    return up[0][a];
}

int main() {
    int n, questions;
    cin >> n >> questions;
    up.assign(LEVELS, vector<int>(n + 1));
    depth.resize(n + 1);
    for (int v = 2; v <= n; v++) {
        cin >> up[0][v];
        depth[v] = depth[up[0][v]] + 1;
    }
    for (int k = 1; k < LEVELS; k++)
        for (int v = 1; v <= n; v++) up[k][v] = up[k - 1][up[k - 1][v]];
    while (questions--) {
        int a, b;
        cin >> a >> b;
        cout << common_ancestor(a, b) << "\n";
    }
}
