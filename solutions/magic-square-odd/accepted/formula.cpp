// Idea: take no walk. In base n, the two digits of (value - 1) are linear in the row and the
// column. Cost: O(n^2) time, O(1) memory.
#include <iostream>

int value(int n, int i, int j) { return n * ((i + j + (n + 1) / 2) % n) + (i + 2 * j + 1) % n + 1; }

int main() {
    int n;
    std::cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) std::cout << value(n, i, j) << (j + 1 < n ? ' ' : '\n');
}
