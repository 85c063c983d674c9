#include <bits/stdc++.h>
using namespace std;

vector<int> parent, members;

int root_of(int v) {
    if (parent[v] != v) parent[v] = root_of(parent[v]);
    return parent[v];
}

void join(int a, int b) {
    a = root_of(a);
    b = root_of(b);
    if (a == b) return;
    if (members[a] < members[b]) swap(a, b);
    parent[b] = a;
    members[a] += members[b];
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int v = 0; v <= n; v++) parent.push_back(v);
    members.assign(n + 1, 1);
    while (m--) {
        int a, b;
        cin >> a >> b;
        join(a, b);
        cout << members[root_of(a)] << "\n";
    }
}
