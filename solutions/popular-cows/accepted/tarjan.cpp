// Idea: find the strongly connected components by Tarjan's algorithm. If just one has no edge
// that leaves it, its cows are the popular ones.
// Cost: O(N + M).
#include <algorithm>
#include <iostream>
#include <vector>

const int MOST = 10001;
std::vector<int> liked[MOST], unplaced;
int order[MOST], low[MOST], component[MOST], visited;

// A component is named for the first of its cows that the search comes to.
void search(int cow) {
    order[cow] = low[cow] = ++visited;
    unplaced.push_back(cow);
    for (int other : liked[cow]) {
        if (order[other] == 0) {
            search(other);
            low[cow] = std::min(low[cow], low[other]);
        } else if (component[other] == 0) {
            low[cow] = std::min(low[cow], order[other]);
        }
    }
    while (low[cow] == order[cow] && component[cow] == 0) {
        component[unplaced.back()] = cow;
        unplaced.pop_back();
    }
}

int main() {
    int n, m;
    std::cin >> n >> m;
    while (m--) {
        int a, b;
        std::cin >> a >> b;
        liked[a].push_back(b);
    }
    for (int cow = 1; cow <= n; cow++)
        if (order[cow] == 0) search(cow);
    std::vector<int> members(n + 1), leaving(n + 1), last;
    for (int cow = 1; cow <= n; cow++) {
        members[component[cow]]++;
        for (int other : liked[cow])
            if (component[other] != component[cow]) leaving[component[cow]]++;
    }
    for (int name = 1; name <= n; name++)
        if (members[name] > 0 && leaving[name] == 0) last.push_back(name);
    std::cout << (last.size() == 1 ? members[last[0]] : 0) << '\n';
}
