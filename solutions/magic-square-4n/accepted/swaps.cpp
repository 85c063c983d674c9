// Idea: v and n^2+1-v stand opposite each other, so walk the diagonals of the blocks and swap each
// cell of the top half with its opposite. Cost: O(n^2).
#include <iostream>
#include <numeric>
#include <utility>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<int> cells(n * n);
    std::iota(cells.begin(), cells.end(), 1);
    for (int row = 0; row < n / 2; row++)
        for (int left = 0; left < n; left += 4)
            for (int column : {left + row % 4, left + 3 - row % 4})
                std::swap(cells[row * n + column], cells[n * n - 1 - (row * n + column)]);
    for (int i = 0; i < n * n; i++) std::cout << cells[i] << ((i + 1) % n ? ' ' : '\n');
}
