#include <bits/stdc++.h>
using namespace std;

int n;
vector<int> a;

int estimate() {
    int breaks = 0;
    for (int i = 0; i <= n; i++) breaks += abs(a[i] - a[i + 1]) != 1;
    return (breaks + 1) / 2;
}

bool dfs(int steps, int limit) {
    int at_least = estimate();
    if (steps + at_least > limit) return false;
    if (at_least == 0) return true;
    for (int i = 1; i < n; i++)
        for (int j = i + 1; j <= n; j++) {
            reverse(a.begin() + i, a.begin() + j + 1);
            if (dfs(steps + 1, limit)) return true;
            reverse(a.begin() + i, a.begin() + j + 1);
        }
    return false;
}

int main() {
    cin >> n;
    a.resize(n + 2);
    for (int i = 1; i <= n; i++) cin >> a[i];
    a[n + 1] = n + 1;
    int limit = estimate();
    while (!dfs(0, limit)) limit++;
    cout << limit << "\n";
}
