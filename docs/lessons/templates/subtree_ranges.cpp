#include <bits/stdc++.h>
using namespace std;

int n, now = 0;
vector<vector<int>> children;
vector<int> first, last;
vector<long long> tree;

void visit(int v) {
    first[v] = ++now;
    for (int child : children[v]) visit(child);
    last[v] = now;
}

void add(int i, long long x) {
    for (; i <= n; i += i & -i) tree[i] += x;
}

long long sum_up_to(int i) {
    long long sum = 0;
    for (; i > 0; i -= i & -i) sum += tree[i];
    return sum;
}

int main() {
    int operations;
    cin >> n >> operations;
    children.resize(n + 1);
    first = last = vector<int>(n + 1);
    tree.resize(n + 1);
    for (int v = 2, parent; v <= n; v++) {
        cin >> parent;
        children[parent].push_back(v);
    }
    visit(1);
    for (int v = 1, value; v <= n; v++) {
        cin >> value;
        add(first[v], value);
    }
    while (operations--) {
        int kind, v, x;
        cin >> kind >> v;
        if (kind == 1) {
            cin >> x;
            add(first[v], x);
        } else {
            cout << sum_up_to(last[v]) - sum_up_to(first[v] - 1) << "\n";
        }
    }
}
