// Mistake: counting an extra vertex that stands for a train as a level.
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int n, m;
    std::cin >> n >> m;
    // Vertices 1 to n are the stations, and the trains follow. Edges point upwards.
    std::vector<std::vector<int>> higher(n + m + 1);
    for (int train = n + 1; train <= n + m; train++) {
        int count;
        std::cin >> count;
        std::vector<int> stops(count);
        for (int& stop : stops) std::cin >> stop;
        for (int i = 1; i < count; i++)
            for (int passed = stops[i - 1] + 1; passed < stops[i]; passed++)
                higher[passed].push_back(train);
        higher[train] = stops;
    }
    std::vector<int> waiting_for(n + m + 1), level(n + m + 1);
    for (const std::vector<int>& targets : higher)
        for (int target : targets) waiting_for[target]++;
    std::queue<int> ready;
    for (int vertex = 1; vertex <= n + m; vertex++)
        if (waiting_for[vertex] == 0) ready.push(vertex);
    while (!ready.empty()) {
        int vertex = ready.front();
        ready.pop();
        level[vertex]++;
        for (int target : higher[vertex]) {
            level[target] = std::max(level[target], level[vertex]);
            if (--waiting_for[target] == 0) ready.push(target);
        }
    }
    std::cout << *std::max_element(level.begin(), level.end()) << '\n';
}
