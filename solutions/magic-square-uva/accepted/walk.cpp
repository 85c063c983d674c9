// Idea: the Siamese method. Keep stepping up and to the right, wrapping round the edges; after each
// multiple of n that cell is taken, so step down instead.
// Cost: O(n^2) for each case.
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>

std::vector<std::vector<int>> siamese(int n) {
    std::vector<std::vector<int>> square(n, std::vector<int>(n));
    for (int value = 1, row = 0, column = n / 2; value <= n * n; value++) {
        square[row][column] = value;
        if (value % n == 0) row = (row + 1) % n;
        else row = (row + n - 1) % n, column = (column + 1) % n;
    }
    return square;
}

int main() {
    int n;
    for (bool is_first = true; std::cin >> n; is_first = false) {
        int width = 1 + std::to_string(n * n).size();
        std::printf("%sn=%d, sum=%d\n", is_first ? "" : "\n", n, n * (n * n + 1) / 2);
        for (const auto& row : siamese(n)) {
            for (int value : row) std::printf("%*d", width, value);
            std::printf("\n");
        }
    }
}
