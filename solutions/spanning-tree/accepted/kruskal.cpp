// Idea: Kruskal's algorithm. Take the edges from the shortest, skipping those whose ends a
// disjoint-set union shows to be connected already.
// Cost: O(M log M).
#include <algorithm>
#include <iostream>
#include <vector>

struct Edge {
    int x, y, length;
};

int root_of(int vertex, std::vector<int>& parent) {
    while (parent[vertex] != vertex) {
        parent[vertex] = parent[parent[vertex]];
        vertex = parent[vertex];
    }
    return vertex;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int n, m;
    std::cin >> n >> m;
    std::vector<Edge> edges(m);
    for (Edge& edge : edges) std::cin >> edge.x >> edge.y >> edge.length;
    std::sort(edges.begin(), edges.end(), [](Edge a, Edge b) { return a.length < b.length; });
    std::vector<int> parent(n + 1);
    for (int vertex = 1; vertex <= n; vertex++) parent[vertex] = vertex;
    int total = 0, taken = 0;
    for (Edge edge : edges) {
        int a = root_of(edge.x, parent), b = root_of(edge.y, parent);
        if (a == b) continue;
        parent[a] = b;
        total += edge.length;
        taken++;
    }
    if (taken == n - 1)
        std::cout << total << '\n';
    else
        std::cout << "orz\n";
}
