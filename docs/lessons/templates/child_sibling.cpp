#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> parent(n + 1), first_child(n + 1), next_sibling(n + 1);
    for (int v = 2; v <= n; v++) cin >> parent[v];
    // Each child goes to the front of its list, so the last must go in first.
    for (int v = n; v >= 2; v--) {
        next_sibling[v] = first_child[parent[v]];
        first_child[parent[v]] = v;
    }
    vector<int> order, waiting = {1};
    while (!waiting.empty()) {
        int v = waiting.back();
        waiting.pop_back();
        order.push_back(v);
        if (next_sibling[v] != 0) waiting.push_back(next_sibling[v]);
        if (first_child[v] != 0) waiting.push_back(first_child[v]);
    }
    for (int i = 0; i < n; i++) cout << order[i] << (i + 1 < n ? " " : "\n");
}
