// Idea: on one diameter, a stretch is as bad as what is left on either side, or the longest branch.
// Cost: O(n^2).
#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

int n, longest;
vector<pair<int, int>> edges[301];

void walk(int v, int parent, int distance, vector<int>& found) {
    found[v] = distance;
    for (pair<int, int> edge : edges[v])
        if (edge.first != parent) walk(edge.first, v, distance + edge.second, found);
}

int farthest(const vector<int>& found) {
    return max_element(found.begin() + 1, found.end()) - found.begin();
}

int main() {
    cin >> n >> longest;
    for (int i = 1; i < n; i++) {
        int u, v, length;
        cin >> u >> v >> length;
        edges[u].push_back({v, length});
        edges[v].push_back({u, length});
    }
    vector<int> from_one(n + 1), first(n + 1), second(n + 1), places;
    walk(1, 0, 0, from_one);
    walk(farthest(from_one), 0, 0, first);
    walk(farthest(first), 0, 0, second);
    int diameter = first[farthest(first)], branch = 0, best = diameter;
    for (int v = 1; v <= n; v++) {
        branch = max(branch, (first[v] + second[v] - diameter) / 2);
        if (first[v] + second[v] == diameter) places.push_back(first[v]);
    }
    for (int a : places)
        for (int b : places)
            if (a <= b && b - a <= longest) best = min(best, max({a, diameter - b, branch}));
    cout << best << '\n';
}
