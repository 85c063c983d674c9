#include <bits/stdc++.h>
using namespace std;

vector<int> neighbours[100001];

// The distance comes before the vertex, so that max compares distances.
pair<int, int> farthest(int v, int parent) {
    pair<int, int> best = {0, v};
    for (int w : neighbours[v]) {
        if (w == parent) continue;
        pair<int, int> found = farthest(w, v);
        best = max(best, {found.first + 1, found.second});
    }
    return best;
}

int main() {
    int n;
    cin >> n;
    for (int v = 2; v <= n; v++) {
        int parent;
        cin >> parent;
        neighbours[v].push_back(parent);
        neighbours[parent].push_back(v);
    }
    int one_end = farthest(1, 0).second;
    cout << farthest(one_end, 0).first << "\n";
}
