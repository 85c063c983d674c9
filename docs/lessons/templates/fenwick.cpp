#include <bits/stdc++.h>
using namespace std;

int n;
vector<long long> tree;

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
    tree.resize(n + 1);
    for (int i = 1, value; i <= n; i++) {
        cin >> value;
        add(i, value);
    }
    while (operations--) {
        int kind, a, b;
        cin >> kind >> a >> b;
        if (kind == 1) add(a, b);
        else cout << sum_up_to(b) - sum_up_to(a - 1) << "\n";
    }
}
