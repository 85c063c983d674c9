// Mistake: keeping too few powers of two in the table of ancestors.
#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>

const int MOST = 50000, LEVELS = 15;
std::vector<int> neighbours[MOST + 1];
int up[LEVELS][MOST + 1], depth[MOST + 1], load[MOST + 1];  // the root's parent is 0

int common_ancestor(int a, int b) {
    if (depth[a] < depth[b]) std::swap(a, b);
    int gap = depth[a] - depth[b];
    for (int k = 0; k < LEVELS; k++)
        if (gap >> k & 1) a = up[k][a];
    if (a == b) return a;
    for (int k = LEVELS - 1; k >= 0; k--)
        if (up[k][a] != up[k][b]) {
            a = up[k][a];
            b = up[k][b];
        }
    return up[0][a];
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int n, routes, a, b;
    std::cin >> n >> routes;
    for (int i = 1; i < n; i++) {
        std::cin >> a >> b;
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }
    std::vector<int> order = {1};  // it grows as we go, like a queue
    for (int i = 0; i < n; i++)
        for (int child : neighbours[order[i]])
            if (child != up[0][order[i]]) {
                up[0][child] = order[i];
                depth[child] = depth[order[i]] + 1;
                order.push_back(child);
            }
    for (int k = 1; k < LEVELS; k++)
        for (int stall = 1; stall <= n; stall++) up[k][stall] = up[k - 1][up[k - 1][stall]];
    while (routes--) {
        std::cin >> a >> b;
        int top = common_ancestor(a, b);
        load[a]++;
        load[b]++;
        load[top]--;
        load[up[0][top]]--;
    }
    for (int i = n - 1; i > 0; i--) load[up[0][order[i]]] += load[order[i]];
    std::cout << *std::max_element(load + 1, load + n + 1) << '\n';
}
