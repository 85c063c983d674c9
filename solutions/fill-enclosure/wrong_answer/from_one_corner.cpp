// Mistake: floods from one corner, though the outside may be in pieces.
#include <iostream>
#include <vector>

using Grid = std::vector<std::vector<int>>;

void flood(Grid& grid, int i, int j) {
    int n = grid.size();
    if (i < 0 || i >= n || j < 0 || j >= n || grid[i][j] != 2) return;
    grid[i][j] = 0;
    for (int step : {-1, 1}) {
        flood(grid, i + step, j);
        flood(grid, i, j + step);
    }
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
    flood(grid, 0, 0);
    for (const auto& row : grid)
        for (int j = 0; j < n; j++) std::cout << row[j] << (j + 1 < n ? ' ' : '\n');
}
