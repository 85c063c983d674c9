#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, reach;
    cin >> n >> reach;
    vector<long long> best(n + 1);
    deque<int> kept;
    for (int i = 1; i <= n; i++) {
        int cost;
        cin >> cost;
        while (!kept.empty() && best[kept.back()] >= best[i - 1]) kept.pop_back();
        kept.push_back(i - 1);
        if (kept.front() < i - reach) kept.pop_front();
        best[i] = best[kept.front()] + cost;
    }
    cout << best[n] << "\n";
}
