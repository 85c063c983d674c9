#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> neighbours, blocks;
vector<int> arrival, low, unplaced;
int now = 0;

void visit(int v) {
    arrival[v] = low[v] = ++now;
    unplaced.push_back(v);
    for (int w : neighbours[v]) {
        if (arrival[w] != 0) {
            low[v] = min(low[v], arrival[w]);
            continue;
        }
        visit(w);
        low[v] = min(low[v], low[w]);
        if (low[w] >= arrival[v]) {
            vector<int> block = {v};
            while (block.back() != w) {
                block.push_back(unplaced.back());
                unplaced.pop_back();
            }
            blocks.push_back(block);
        }
    }
}

int main() {
    int n, m;
    cin >> n >> m;
    neighbours.resize(n + 1);
    arrival = low = vector<int>(n + 1);
    while (m--) {
        int a, b;
        cin >> a >> b;
        if (a == b) continue;
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }
    for (int v = 1; v <= n; v++) {
        if (neighbours[v].empty()) blocks.push_back({v});
        else if (arrival[v] == 0) visit(v);
    }
    for (vector<int>& block : blocks) sort(block.begin(), block.end());
    sort(blocks.begin(), blocks.end());
    for (vector<int>& block : blocks)
        for (int v : block) cout << v << (v != block.back() ? " " : "\n");
}
