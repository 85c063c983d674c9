// Idea: the Siamese method. Start in the middle of the top row and keep stepping up and to the
// right, wrapping round the edges; where that cell is taken, step down instead.
// Cost: O(n^2) time and memory.
#include <iostream>

int square[39][39];

int main() {
    int n;
    std::cin >> n;
    int row = 0, column = n / 2;
    for (int value = 1; value <= n * n; value++) {
        square[row][column] = value;
        int above = (row - 1 + n) % n, right = (column + 1) % n;
        if (square[above][right] == 0) {
            row = above;
            column = right;
        } else {
            row = (row + 1) % n;
        }
    }
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) std::cout << square[i][j] << (j + 1 < n ? ' ' : '\n');
}
