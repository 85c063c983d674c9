// Idea: the emblem is a contour map. Give each cell its distance from the central plus, counted in
// king's moves. Distance 0 is the plus, 2 the first outline, 4 the second, and so on up to 2n.
// Cost: O(n^2).
#include <algorithm>
#include <cstdlib>
#include <iostream>

// King's moves from (x, y), both >= 0, to the nearer bar of the plus.
int distance(int x, int y) { return std::min(std::max(x - 2, y), std::max(x, y - 2)); }

int main() {
    int n;
    std::cin >> n;
    int reach = 2 * n + 2;
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            int moves = distance(std::abs(x), std::abs(y));
            std::cout << (moves % 2 == 0 && moves <= 2 * n ? '$' : '.');
        }
        std::cout << '\n';
    }
}
