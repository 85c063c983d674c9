#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> children;
vector<int> depth, first, tour;

void visit(int v) {
    first[v] = tour.size();
    tour.push_back(v);
    for (int child : children[v]) {
        depth[child] = depth[v] + 1;
        visit(child);
        tour.push_back(v);
    }
}

int higher(int a, int b) { return depth[a] < depth[b] ? a : b; }

int main() {
    int n, questions;
    cin >> n >> questions;
    children.resize(n + 1);
    depth = first = vector<int>(n + 1);
    for (int v = 2, parent; v <= n; v++) {
        cin >> parent;
        children[parent].push_back(v);
    }
    visit(1);
    int length = tour.size();
    vector<vector<int>> best = {tour};
    for (int k = 0; (2 << k) <= length; k++) {
        vector<int> row(length - (2 << k) + 1);
        for (int i = 0; i < (int)row.size(); i++)
            row[i] = higher(best[k][i], best[k][i + (1 << k)]);
        best.push_back(row);
    }
    vector<int> level(length + 1);
    for (int i = 2; i <= length; i++) level[i] = level[i / 2] + 1;
    while (questions--) {
        int a, b;
        cin >> a >> b;
        int left = min(first[a], first[b]), right = max(first[a], first[b]);
        int k = level[right - left + 1];
        cout << higher(best[k][left], best[k][right - (1 << k) + 1]) << "\n";
    }
}
