// Mistake: floods diagonally too, and so through a slanting wall.
#include <iostream>
#include <vector>

using Grid = std::vector<std::vector<int>>;

void flood(Grid& grid, int i, int j) {
    int n = grid.size();
    if (i < 0 || i >= n || j < 0 || j >= n || grid[i][j] != 2) return;
    grid[i][j] = 0;
    for (int down : {-1, 0, 1})
        for (int across : {-1, 0, 1}) flood(grid, i + down, j + across);
}

int main() {
    int n;
    std::cin >> n;
    Grid grid(n, std::vector<int>(n));
    for (auto& row : grid)
        for (int& cell : row) {
            std::cin >> cell;
            if (cell == 0) cell = 2;
        }
    for (int edge : {0, n - 1})
        for (int k = 0; k < n; k++) {
            flood(grid, edge, k);
            flood(grid, k, edge);
        }
    for (const auto& row : grid)
        for (int j = 0; j < n; j++) std::cout << row[j] << (j + 1 < n ? ' ' : '\n');
}
