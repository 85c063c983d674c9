#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> roads(n + 1);
    while (m--) {
        int a, b, toll;
        cin >> a >> b >> toll;
        roads[a].push_back({b, toll});
        roads[b].push_back({a, toll});
    }
    vector<vector<int>> steps(2, vector<int>(n + 1, -1));
    steps[0][1] = 0;
    queue<pair<int, int>> waiting;
    waiting.push({1, 0});
    while (!waiting.empty()) {
        int v = waiting.front().first, paid = waiting.front().second;
        waiting.pop();
        for (pair<int, int> road : roads[v]) {
            int w = road.first, now = paid + road.second;
            if (now > 1 || steps[now][w] != -1) continue;
            steps[now][w] = steps[paid][v] + 1;
            waiting.push({w, now});
        }
    }
    cout << steps[0][n] << " " << steps[1][n] << "\n";
}
