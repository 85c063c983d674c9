// Idea: each group is a tree, named by its root. Hang the smaller tree under the larger, and while
// climbing to a root, point each vertex passed at its grandparent.
// Cost: nearly O(N + Q).
#include <iostream>
#include <numeric>
#include <utility>
#include <vector>

struct Groups {
    std::vector<int> parent, size;

    explicit Groups(int n) : parent(n), size(n, 1) { std::iota(parent.begin(), parent.end(), 0); }

    int root(int vertex) {
        while (parent[vertex] != vertex) {
            parent[vertex] = parent[parent[vertex]];
            vertex = parent[vertex];
        }
        return vertex;
    }

    void join(int u, int v) {
        int small = root(u), large = root(v);
        if (small == large) return;
        if (size[small] > size[large]) std::swap(small, large);
        parent[small] = large;
        size[large] += size[small];
    }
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
