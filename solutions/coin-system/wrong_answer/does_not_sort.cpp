// Mistake: taking the values in the order of the input.
#include <algorithm>
#include <iostream>
#include <vector>

int fewest_values(std::vector<int> values) {
    int largest = *std::max_element(values.begin(), values.end()), needed = 0;
    std::vector<char> payable(largest + 1);
    payable[0] = true;
    for (int value : values) {
        if (payable[value]) continue;
        needed++;
        for (int amount = value; amount <= largest; amount++)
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
