// Idea: the dearest gift that is left gets a group, and shares it with the cheapest if that fits.
// Cost: O(n log n).
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int limit, n;
    std::cin >> limit >> n;
    std::vector<int> prices(n);
    for (int& price : prices) std::cin >> price;
    std::sort(prices.begin(), prices.end());
    int low = 0, high = n - 1, groups = 0;
    while (low <= high) {
        if (prices[low] + prices[high] <= limit) low++;
        high--;
        groups++;
    }
    std::cout << groups << '\n';
}
