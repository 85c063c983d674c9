#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> after(n + 1);
    vector<int> entering(n + 1), day(n + 1, 1);
    while (m--) {
        int a, b;
        cin >> a >> b;
        after[a].push_back(b);
        entering[b]++;
    }
    queue<int> ready;
    for (int v = 1; v <= n; v++)
        if (entering[v] == 0) ready.push(v);
    int done = 0;
    for (; !ready.empty(); done++) {
        int v = ready.front();
        ready.pop();
        for (int next : after[v]) {
            day[next] = max(day[next], day[v] + 1);
            entering[next]--;
            if (entering[next] == 0) ready.push(next);
        }
    }
    cout << (done == n ? *max_element(day.begin(), day.end()) : -1) << "\n";
}
