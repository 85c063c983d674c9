#include <bits/stdc++.h>
using namespace std;

vector<int> neighbours[100001];
int arrival[100001], low[100001], now;
bool is_cut[100001];

void visit(int v, bool is_root) {
    arrival[v] = low[v] = ++now;
    int cut_off = 0;
    for (int w : neighbours[v]) {
        if (arrival[w] == 0) {
            visit(w, false);
            low[v] = min(low[v], low[w]);
            if (low[w] >= arrival[v]) cut_off++;
        } else {
            low[v] = min(low[v], arrival[w]);
        }
    }
    is_cut[v] = cut_off >= (is_root ? 2 : 1);
}

int main() {
    int n, m;
    cin >> n >> m;
    while (m--) {
        int a, b;
        cin >> a >> b;
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }
    for (int v = 1; v <= n; v++)
        if (arrival[v] == 0) visit(v, true);
    for (int v = 1; v <= n; v++)
        if (is_cut[v]) cout << v << "\n";
}
