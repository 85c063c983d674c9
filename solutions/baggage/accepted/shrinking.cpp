// Idea: two moves open a gap beside the inner n-4 pairs, which are the same problem again; two more
// finish the ends. Every pair goes into the gap that the last move left.
// Cost: O(n).
#include <iostream>
#include <vector>

// For n = 4 to 7, found by exhaustive search: the cell that each move takes its pair from.
const std::vector<int> SMALL[] = {
    {6, 3, 0, 7}, {8, 3, 6, 0, 9}, {10, 7, 2, 6, 0, 11}, {8, 5, 12, 3, 9, 0, 13}};

// The n pairs start just after the cell `offset`.
void add_sources(int n, int offset, std::vector<int>& cells) {
    if (n < 8) {
        for (int cell : SMALL[n - 4]) cells.push_back(offset + cell);
        return;
    }
    cells.insert(cells.end(), {offset + 2 * n - 2, offset + 3});
    add_sources(n - 4, offset + 4, cells);
    cells.insert(cells.end(), {offset, offset + 2 * n - 1});
}

int main() {
    int n;
    std::cin >> n;
    if (n == 3) {  // the one size that needs four cells on the left
        std::cout << "2 to -1\n5 to 2\n3 to -3\n";
        return 0;
    }
    std::vector<int> cells = {-1};
    add_sources(n, 0, cells);
    for (int i = 1; i <= n; i++) std::cout << cells[i] << " to " << cells[i - 1] << '\n';
}
