// Mistake: keeps the sums in 32 bits.
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int n, q;
    std::cin >> n >> q;
    std::vector<int> before(n + 1);
    for (int i = 0; i < n; i++) {
        int value;
        std::cin >> value;
        before[i + 1] = before[i] + value;
    }
    while (q--) {
        int left, right;
        std::cin >> left >> right;
        std::cout << before[right] - before[left] << '\n';
    }
}
