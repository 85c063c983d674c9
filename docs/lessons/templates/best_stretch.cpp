#include <bits/stdc++.h>
using namespace std;

struct Node {
    long long total, prefix, suffix, best;
};
vector<Node> tree;
vector<long long> a;

Node joined(const Node& l, const Node& r) {
    return {l.total + r.total, max(l.prefix, l.total + r.prefix), max(r.suffix, l.suffix + r.total),
            max({l.best, r.best, l.suffix + r.prefix})};
}

void pushup(int node) {
    tree[node] = joined(tree[2 * node], tree[2 * node + 1]);
}

void build(int node, int low, int high) {
    if (low == high) {
        tree[node] = {a[low], a[low], a[low], a[low]};
        return;
    }
    int middle = (low + high) / 2;
    build(2 * node, low, middle);
    build(2 * node + 1, middle + 1, high);
    pushup(node);
}

void update(int node, int low, int high, int i, long long x) {
    if (low == high) {
        tree[node] = {x, x, x, x};
        return;
    }
    int middle = (low + high) / 2;
    if (i <= middle) update(2 * node, low, middle, i, x);
    else update(2 * node + 1, middle + 1, high, i, x);
    pushup(node);
}

Node query(int node, int low, int high, int l, int r) {
    if (l <= low && high <= r) return tree[node];
    int middle = (low + high) / 2;
    if (r <= middle) return query(2 * node, low, middle, l, r);
    if (l > middle) return query(2 * node + 1, middle + 1, high, l, r);
    return joined(query(2 * node, low, middle, l, r), query(2 * node + 1, middle + 1, high, l, r));
}

int main() {
    int n, operations;
    cin >> n >> operations;
    a.resize(n + 1);
    for (int i = 1; i <= n; i++) cin >> a[i];
    tree.resize(4 * n);
    build(1, 1, n);
    while (operations--) {
        int kind, first, second;
        cin >> kind >> first >> second;
        if (kind == 1) update(1, 1, n, first, second);
        else cout << query(1, 1, n, first, second).best << "\n";
    }
}
