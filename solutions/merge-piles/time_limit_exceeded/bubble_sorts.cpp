// Mistake: bubble sorts all the piles before every step.
#include <iostream>
#include <utility>
#include <vector>

long long least_cost(std::vector<int> sizes) {
    long long cost = 0;
    for (int n = sizes.size(); n > 1; n--) {
        for (int pass = 1; pass < n; pass++)
            for (int i = 0; i + pass < n; i++)
                if (sizes[i] < sizes[i + 1]) std::swap(sizes[i], sizes[i + 1]);
        cost += sizes[n - 2] += sizes[n - 1];
    }
    return cost;
}

int main() {
    int n;
    std::cin >> n;
    std::vector<int> sizes(n);
    for (int& size : sizes) std::cin >> size;
    std::cout << least_cost(sizes) << '\n';
}
