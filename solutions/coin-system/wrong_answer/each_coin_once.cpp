// Mistake: filling the table from large amounts to small ones, which uses each coin once.
#include <algorithm>
#include <iostream>
#include <vector>

int fewest_values(std::vector<int> values) {
    std::sort(values.begin(), values.end());
    int largest = values.back(), needed = 0;
    std::vector<char> payable(largest + 1);
    payable[0] = true;
    for (int value : values) {
        if (payable[value]) continue;
        needed++;
        for (int amount = largest; amount >= value; amount--)
            if (payable[amount - value]) payable[amount] = true;
    }
    return needed;
}

int main() {
    int systems;
    std::cin >> systems;
    while (systems--) {
        int n;
        std::cin >> n;
        std::vector<int> values(n);
        for (int& value : values) std::cin >> value;
        std::cout << fewest_values(values) << '\n';
    }
}
