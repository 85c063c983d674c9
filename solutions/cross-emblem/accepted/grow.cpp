// Idea: draw the plus, then grow the shape by one cell in all eight directions 2n times, inking
// every second layer. Cost: O(n^3).
#include <iostream>
#include <string>
#include <vector>

using Grid = std::vector<std::string>;
const char BLANK = ' ';

bool touches_shape(const Grid& grid, int row, int column) {
    int side = grid.size();
    for (int i = row - 1; i <= row + 1; i++)
        for (int j = column - 1; j <= column + 1; j++)
            if (0 <= i && i < side && 0 <= j && j < side && grid[i][j] != BLANK) return true;
    return false;
}

Grid grown(const Grid& grid, char ink) {
    Grid next = grid;
    for (size_t i = 0; i < grid.size(); i++)
        for (size_t j = 0; j < grid.size(); j++)
            if (grid[i][j] == BLANK && touches_shape(grid, i, j)) next[i][j] = ink;
    return next;
}

int main() {
    int n;
    std::cin >> n;
    int side = 4 * n + 5, middle = side / 2;
    Grid grid(side, std::string(side, BLANK));
    for (int i = middle - 2; i <= middle + 2; i++) grid[middle][i] = grid[i][middle] = '$';
    for (int outline = 0; outline < n; outline++) grid = grown(grown(grid, '.'), '$');
    grid = grown(grown(grid, '.'), '.');  // the corners
    for (const std::string& row : grid) std::cout << row << '\n';
}
