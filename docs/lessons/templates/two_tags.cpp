#include <bits/stdc++.h>
using namespace std;

const long long MODULUS = 1000000007;
vector<long long> a, total, mul, add;

void apply_tag(int node, int length, long long times, long long plus) {
    total[node] = (total[node] * times + plus * length) % MODULUS;
    mul[node] = mul[node] * times % MODULUS;
    add[node] = (add[node] * times + plus) % MODULUS;
}

void pushup(int node) {
    total[node] = (total[2 * node] + total[2 * node + 1]) % MODULUS;
}

void pushdown(int node, int low, int middle, int high) {
    apply_tag(2 * node, middle - low + 1, mul[node], add[node]);
    apply_tag(2 * node + 1, high - middle, mul[node], add[node]);
    mul[node] = 1;
    add[node] = 0;
}

void build(int node, int low, int high) {
    if (low == high) {
        total[node] = a[low];
        return;
    }
    int middle = (low + high) / 2;
    build(2 * node, low, middle);
    build(2 * node + 1, middle + 1, high);
    pushup(node);
}

long long visit_range(int node, int low, int high, int l, int r, long long times, long long plus) {
    if (r < low || high < l) return 0;
    if (l <= low && high <= r) {
        apply_tag(node, high - low + 1, times, plus);
        return total[node];
    }
    int middle = (low + high) / 2;
    pushdown(node, low, middle, high);
    long long sum = visit_range(2 * node, low, middle, l, r, times, plus);
    sum += visit_range(2 * node + 1, middle + 1, high, l, r, times, plus);
    pushup(node);
    return sum % MODULUS;
}

int main() {
    int n, operations;
    cin >> n >> operations;
    a.resize(n + 1);
    for (int i = 1; i <= n; i++) cin >> a[i];
    total.assign(4 * n, 0);
    mul.assign(4 * n, 1);
    add.assign(4 * n, 0);
    build(1, 1, n);
    while (operations--) {
        int kind, l, r;
        long long times = 1, plus = 0;
        cin >> kind >> l >> r;
        if (kind == 1) cin >> times;
        if (kind == 2) cin >> plus;
        long long sum = visit_range(1, 1, n, l, r, times, plus);
        if (kind == 3) cout << sum << "\n";
    }
}
