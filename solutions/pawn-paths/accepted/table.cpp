// Idea: the routes to a point are those to the point above it and those to the point on its left,
// or none if it is barred.
// Cost: O(n * m).
#include <cstdlib>
#include <iostream>
#include <vector>

// For a point this far from the horse.
bool is_barred(int across, int down) {
    return (across == 0 && down == 0) || std::abs(across * down) == 2;
}

int main() {
    int n, m, x, y;
    std::cin >> n >> m >> x >> y;
    std::vector<std::vector<long long>> routes(n + 1, std::vector<long long>(m + 1));
    routes[0][0] = 1;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++) {
            if (i > 0) routes[i][j] += routes[i - 1][j];
            if (j > 0) routes[i][j] += routes[i][j - 1];
            if (is_barred(i - x, j - y)) routes[i][j] = 0;
        }
    std::cout << routes[n][m] << '\n';
}
