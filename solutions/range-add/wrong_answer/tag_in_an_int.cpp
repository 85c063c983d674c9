// Mistake: keeping the lazy tags, or the number that is added, in an `int`.
#include <iostream>

const int MOST = 100000;
long long total[4 * MOST];
int owed[4 * MOST];

// Each function is given a node, with the first and the last position that it stands for.
void add_to_all(int node, int low, int high, long long k) {
    total[node] += k * (high - low + 1);
    owed[node] += k;
}

void push(int node, int low, int middle, int high) {
    add_to_all(2 * node, low, middle, owed[node]);
    add_to_all(2 * node + 1, middle + 1, high, owed[node]);
    owed[node] = 0;
}

void add(int node, int low, int high, int x, int y, long long k) {
    if (y < low || high < x) return;
    if (x <= low && high <= y) {
        add_to_all(node, low, high, k);
        return;
    }
    int middle = (low + high) / 2;
    push(node, low, middle, high);
    add(2 * node, low, middle, x, y, k);
    add(2 * node + 1, middle + 1, high, x, y, k);
    total[node] = total[2 * node] + total[2 * node + 1];
}

long long sum(int node, int low, int high, int x, int y) {
    if (y < low || high < x) return 0;
    if (x <= low && high <= y) return total[node];
    int middle = (low + high) / 2;
    push(node, low, middle, high);
    return sum(2 * node, low, middle, x, y) + sum(2 * node + 1, middle + 1, high, x, y);
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int n, m;
    long long k;
    std::cin >> n >> m;
    for (int i = 1; i <= n; i++) {
        std::cin >> k;
        add(1, 1, n, i, i, k);
    }
    while (m--) {
        int kind, x, y;
        std::cin >> kind >> x >> y;
        if (kind == 1) {
            std::cin >> k;
            add(1, 1, n, x, y, k);
        } else {
            std::cout << sum(1, 1, n, x, y) << '\n';
        }
    }
}
