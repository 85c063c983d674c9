// Mistake: searching the graph anew for each edge.
#include <algorithm>
#include <array>
#include <iostream>
#include <string>
#include <vector>

int main() {
    int n, m, total = 0, taken = 0;
    std::cin >> n >> m;
    std::vector<std::array<int, 3>> edges(m);
    for (auto& edge : edges) std::cin >> edge[1] >> edge[2] >> edge[0];
    std::sort(edges.begin(), edges.end());
    std::vector<std::vector<int>> tree(n + 1);
    for (auto edge : edges) {
        std::vector<bool> is_seen(n + 1);
        std::vector<int> seen = {edge[1]};
        is_seen[edge[1]] = true;
        for (int i = 0; i < int(seen.size()); i++)
            for (int next : tree[seen[i]])
                if (!is_seen[next]) is_seen[next] = true, seen.push_back(next);
        if (is_seen[edge[2]]) continue;
        tree[edge[1]].push_back(edge[2]);
        tree[edge[2]].push_back(edge[1]);
        total += edge[0];
        taken++;
    }
    std::cout << (taken == n - 1 ? std::to_string(total) : "orz") << '\n';
}
