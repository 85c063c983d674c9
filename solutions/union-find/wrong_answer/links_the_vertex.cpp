// Mistake: links u itself, not its root.
#include <iostream>
#include <numeric>
#include <vector>

struct Groups {
    std::vector<int> parent;

    explicit Groups(int n) : parent(n) { std::iota(parent.begin(), parent.end(), 0); }

    int root(int vertex) {
        while (parent[vertex] != vertex) {
            parent[vertex] = parent[parent[vertex]];
            vertex = parent[vertex];
        }
        return vertex;
    }

    void join(int u, int v) { parent[u] = root(v); }
};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int n, q;
    std::cin >> n >> q;
    Groups groups(n);
    while (q--) {
        int is_question, u, v;
        std::cin >> is_question >> u >> v;
        if (is_question) std::cout << (groups.root(u) == groups.root(v)) << '\n';
        else groups.join(u, v);
    }
}
