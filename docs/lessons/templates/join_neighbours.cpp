#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> total(n + 1);
    for (int i = 1; i <= n; i++) {
        cin >> total[i];
        total[i] += total[i - 1];
    }
    vector<vector<long long>> cost(n + 1, vector<long long>(n + 1));
    for (int length = 2; length <= n; length++)
        for (int i = 1, j = length; j <= n; i++, j++) {
            long long parts = LLONG_MAX;
            for (int k = i; k < j; k++) parts = min(parts, cost[i][k] + cost[k + 1][j]);
            cost[i][j] = parts + total[j] - total[i - 1];
        }
    cout << cost[1][n] << "\n";
}
