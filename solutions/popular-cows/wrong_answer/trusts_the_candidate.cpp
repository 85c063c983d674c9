// Mistake: finding cows that may be popular, but not checking that every cow likes them.
#include <iostream>
#include <vector>

using Graph = std::vector<std::vector<int>>;

// Returns how many vertices it has newly marked.
int flood(const Graph& graph, int vertex, std::vector<bool>& is_marked) {
    if (is_marked[vertex]) return 0;
    is_marked[vertex] = true;
    int count = 1;
    for (int neighbour : graph[vertex]) count += flood(graph, neighbour, is_marked);
    return count;
}

int reach(const Graph& graph, int start) {
    std::vector<bool> is_marked(graph.size());
    return flood(graph, start, is_marked);
}

int main() {
    int n, m;
    std::cin >> n >> m;
    Graph liked(n + 1), fans(n + 1);
    while (m--) {
        int a, b;
        std::cin >> a >> b;
        liked[a].push_back(b);
        fans[b].push_back(a);
    }
    std::vector<bool> is_marked(n + 1);
    int candidate = 0;
    for (int cow = 1; cow <= n; cow++)
        if (flood(fans, cow, is_marked) > 0) candidate = cow;
    std::cout << reach(liked, candidate) << '\n';
}
