// Idea: the best stretch that ends at an element is that element, plus the best stretch that ends
// just before it if that is positive.
// Cost: O(n).
#include <algorithm>
#include <iostream>
#include <vector>

long long largest_sum(const std::vector<int>& values) {
    long long best = values[0], ending = 0;
    for (int value : values) {
        ending = std::max(ending, 0LL) + value;
        best = std::max(best, ending);
    }
    return best;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int n;
    std::cin >> n;
    std::vector<int> values(n);
    for (int& value : values) std::cin >> value;
    std::cout << largest_sum(values) << '\n';
}
