#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<vector<int>> price(n, vector<int>(n));
    for (vector<int>& row : price)
        for (int& one : row) cin >> one;
    vector<long long> cheapest(1 << n, 1e18);
    cheapest[0] = 0;
    for (int mask = 1; mask < (1 << n); mask++) {
        int worker = __builtin_popcount(mask) - 1;
        for (int job = 0; job < n; job++)
            if ((mask & (1 << job)) != 0) {
                long long cost = cheapest[mask ^ (1 << job)] + price[worker][job];
                cheapest[mask] = min(cheapest[mask], cost);
            }
    }
    cout << cheapest[(1 << n) - 1] << "\n";
}
