// Idea: a term is a sign, a number and a power. Decide each of the three by itself.
// Cost: O(n).
#include <cstdlib>
#include <iostream>

void print_term(int coefficient, int exponent, bool is_first) {
    if (coefficient < 0)
        std::cout << '-';
    else if (!is_first)
        std::cout << '+';
    if (std::abs(coefficient) != 1 || exponent == 0) std::cout << std::abs(coefficient);
    if (exponent >= 1) std::cout << 'x';
    if (exponent >= 2) std::cout << '^' << exponent;
}

int main() {
    int n;
    std::cin >> n;
    for (int exponent = n; exponent >= 0; exponent--) {
        int coefficient;
        std::cin >> coefficient;
        if (coefficient != 0) print_term(coefficient, exponent, exponent == n);
    }
    std::cout << '\n';
}
