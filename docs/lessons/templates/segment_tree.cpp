#include <bits/stdc++.h>
using namespace std;

vector<long long> total, owed;

void raise_by(int node, int length, long long x) {
    total[node] += x * length;
    owed[node] += x;
}

void pushup(int node) {
    total[node] = total[2 * node] + total[2 * node + 1];
}

void pushdown(int node, int low, int middle, int high) {
    if (owed[node] == 0) return;
    raise_by(2 * node, middle - low + 1, owed[node]);
    raise_by(2 * node + 1, high - middle, owed[node]);
    owed[node] = 0;
}

long long visit_range(int node, int low, int high, int l, int r, long long x) {
    if (r < low || high < l) return 0;
    if (l <= low && high <= r) {
        raise_by(node, high - low + 1, x);
        return total[node];
    }
    int middle = (low + high) / 2;
    pushdown(node, low, middle, high);
    long long sum = visit_range(2 * node, low, middle, l, r, x);
    sum += visit_range(2 * node + 1, middle + 1, high, l, r, x);
    pushup(node);
    return sum;
}

int main() {
    int n, operations;
    cin >> n >> operations;
    total.resize(4 * n);
    owed.resize(4 * n);
    for (int i = 1; i <= n; i++) {
        long long value;
        cin >> value;
        visit_range(1, 1, n, i, i, value);
    }
    while (operations--) {
        int kind, l, r;
        long long x = 0;
        cin >> kind >> l >> r;
        if (kind == 1) cin >> x;
        long long sum = visit_range(1, 1, n, l, r, x);
        if (kind == 2) cout << sum << "\n";
    }
}
