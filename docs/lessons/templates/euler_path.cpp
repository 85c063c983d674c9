#include <bits/stdc++.h>
using namespace std;

multiset<int> neighbours[1001];
vector<int> finished;

void walk(int v) {
    while (!neighbours[v].empty()) {
        // A multiset is sorted, so this is the smallest neighbour.
        int w = *neighbours[v].begin();
        neighbours[v].erase(neighbours[v].begin());
        neighbours[w].erase(neighbours[w].find(v));
        walk(w);
    }
    finished.push_back(v);
}

int main() {
    int n, m;
    cin >> n >> m;
    while (m--) {
        int a, b;
        cin >> a >> b;
        neighbours[a].insert(b);
        neighbours[b].insert(a);
    }
    walk(1);
    for (int i = finished.size() - 1; i >= 0; i--) cout << finished[i] << (i ? " " : "\n");
}
