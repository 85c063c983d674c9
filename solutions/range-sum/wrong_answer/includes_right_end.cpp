// Mistake: counts a[r] as part of the range.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int n, q;
    std::cin >> n >> q;
    std::vector<long long> before(n + 1);
    for (int i = 0; i < n; i++) {
        int value;
        std::cin >> value;
        before[i + 1] = before[i] + value;
    }
    while (q--) {
        int left, right;
        std::cin >> left >> right;
        std::cout << before[std::min(right + 1, n)] - before[left] << '\n';
    }
}
