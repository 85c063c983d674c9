#include <bits/stdc++.h>
using namespace std;

vector<int> neighbours[100001];
// The colours are 1 and -1, which leaves 0 for a vertex that has none yet.
int colour[100001];

bool paint(int v, int own) {
    if (colour[v] != 0) return colour[v] == own;
    colour[v] = own;
    for (int w : neighbours[v])
        if (!paint(w, -own)) return false;
    return true;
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
    bool is_bipartite = true;
    for (int v = 1; v <= n; v++)
        if (colour[v] == 0 && !paint(v, 1)) is_bipartite = false;
    cout << (is_bipartite ? "yes" : "no") << "\n";
}
