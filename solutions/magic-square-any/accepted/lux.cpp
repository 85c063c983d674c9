// Idea: a formula for each kind of order. Odd: the two base-n digits of a value are linear in its
// row and column. A multiple of 4: complement the diagonals of each 4x4 block. Otherwise Conway's
// LUX method blows each cell of the odd square of order n/2 up into a 2x2 block.
// Cost: O(n^2) time, O(1) memory.
#include <iostream>

// The order in which a 2x2 block is filled; the pen traces the letter.
const int PATTERN[3][2][2] = {{{4, 1}, {2, 3}}, {{1, 4}, {2, 3}}, {{1, 4}, {3, 2}}};
enum Letter { L, U, X };

int odd(int n, int i, int j) { return n * ((i + j + (n + 1) / 2) % n) + (i + 2 * j + 1) % n + 1; }

int doubly_even(int n, int i, int j) {
    bool on_diagonal = i % 4 == j % 4 || i % 4 + j % 4 == 3;
    return on_diagonal ? n * n - (i * n + j) : i * n + j + 1;
}

// L down to the middle row, one row of U, then X; the central L trades with the U below it.
Letter letter(int i, int j, int middle) {
    if (i == middle) return j == middle ? U : L;
    if (i == middle + 1) return j == middle ? L : U;
    return i < middle ? L : X;
}

int value(int n, int i, int j) {
    if (n % 2 == 1) return odd(n, i, j);
    if (n % 4 == 0) return doubly_even(n, i, j);
    return 4 * (odd(n / 2, i / 2, j / 2) - 1) + PATTERN[letter(i / 2, j / 2, n / 4)][i % 2][j % 2];
}

int main() {
    int n;
    std::cin >> n;
    if (n == 2) {
        std::cout << "-1\n";
        return 0;
    }
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) std::cout << value(n, i, j) << (j + 1 < n ? ' ' : '\n');
}
