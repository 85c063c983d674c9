// Mistake: adds up each range anew.
#include <iostream>
#include <numeric>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int n, q;
    std::cin >> n >> q;
    std::vector<int> values(n);
    for (int& value : values) std::cin >> value;
    while (q--) {
        int left, right;
        std::cin >> left >> right;
        std::cout << std::accumulate(values.begin() + left, values.begin() + right, 0LL) << '\n';
    }
}
