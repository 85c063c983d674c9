// Mistake: using `long long`, even an unsigned one.
#include <iostream>

int main() {
    int sizes;
    std::cin >> sizes;
    unsigned long long moves = 0;
    while (sizes--) moves = 2 * moves + 2;
    std::cout << moves << '\n';
}
