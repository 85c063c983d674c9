// Mistake: searching only the part that vertex 1 is in.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

vector<int> neighbours[20001], cuts;
int arrival[20001], low[20001], now;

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
    if (cut_off >= (is_root ? 2 : 1)) cuts.push_back(v);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    while (m--) {
        int x, y;
        cin >> x >> y;
        neighbours[x].push_back(y);
        neighbours[y].push_back(x);
    }
    for (int v = 1; v <= 1; v++)
        if (arrival[v] == 0) visit(v, true);
    sort(cuts.begin(), cuts.end());
    cout << cuts.size() << '\n';
    for (int v : cuts) cout << (v == cuts[0] ? "" : " ") << v;
    cout << '\n';
}
