// Mistake: tries every pair of ends.
#include <algorithm>
#include <iostream>
#include <vector>

long long largest_sum(const std::vector<int>& values) {
    long long best = values[0];
    for (auto first = values.begin(); first != values.end(); ++first) {
        long long sum = 0;
        for (auto last = first; last != values.end(); ++last) best = std::max(best, sum += *last);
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
