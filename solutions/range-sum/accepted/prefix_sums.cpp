// Idea: keep the sum of the first i elements for every i. A range is the difference of two.
// Cost: O(N + Q).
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
        std::cout << before[right] - before[left] << '\n';
    }
}
