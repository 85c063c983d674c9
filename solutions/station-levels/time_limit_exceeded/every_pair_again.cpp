// Mistake: going over every pair of stations of every train until nothing changes.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int n, m, count;
    std::cin >> n >> m;
    std::vector<std::vector<int>> stops(m), passed(m);
    for (int i = 0; i < m; i++) {
        std::cin >> count;
        stops[i].resize(count);
        for (int& stop : stops[i]) std::cin >> stop;
        for (int j = 1; j < count; j++)
            for (int s = stops[i][j - 1] + 1; s < stops[i][j]; s++) passed[i].push_back(s);
    }
    std::vector<int> level(n + 1, 1), before;
    while (level != before) {
        before = level;
        for (int i = 0; i < m; i++)
            for (int low : passed[i])
                for (int high : stops[i]) level[high] = std::max(level[high], level[low] + 1);
    }
    std::cout << *std::max_element(level.begin(), level.end()) << '\n';
}
