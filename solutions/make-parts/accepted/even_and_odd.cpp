// Idea: a walk can grow by two steps, so find the shortest even and odd walks from worker 1.
// Cost: O(n + m + q).
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

const int NEVER = 2000000000;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, q;
    cin >> n >> m >> q;
    vector<vector<int>> neighbours(n + 1), steps(2, vector<int>(n + 1, NEVER));
    while (m--) {
        int u, v;
        cin >> u >> v;
        neighbours[u].push_back(v);
        neighbours[v].push_back(u);
    }
    if (!neighbours[1].empty()) steps[0][1] = 0;
    queue<pair<int, int>> waiting;
    waiting.push({1, 0});
    while (!waiting.empty()) {
        int worker = waiting.front().first, parity = waiting.front().second;
        waiting.pop();
        for (int other : neighbours[worker]) {
            if (steps[1 - parity][other] != NEVER) continue;
            steps[1 - parity][other] = steps[parity][worker] + 1;
            waiting.push({other, 1 - parity});
        }
    }
    while (q--) {
        int a, stage;
        cin >> a >> stage;
        cout << (steps[stage % 2][a] <= stage ? "Yes\n" : "No\n");
    }
}
