// Mistake: searching for a way to pay, with no table.
#include <algorithm>
#include <iostream>
#include <vector>

bool can_pay(int amount, const std::vector<int>& values, int kinds) {
    if (amount <= 0 || kinds == 0) return amount == 0;
    return can_pay(amount - values[kinds - 1], values, kinds) || can_pay(amount, values, kinds - 1);
}

int main() {
    int systems, n;
    std::cin >> systems;
    while (std::cin >> n) {
        std::vector<int> values(n);
        for (int& value : values) std::cin >> value;
        std::sort(values.begin(), values.end());
        int needed = 0;
        for (int i = 0; i < n; i++) needed += !can_pay(values[i], values, i);
        std::cout << needed << '\n';
    }
}
