#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> ways(n + 1);
    ways[0] = 1;
    for (int pairs = 1; pairs <= n; pairs++)
        for (int inside = 0; inside < pairs; inside++)
            ways[pairs] += ways[inside] * ways[pairs - 1 - inside];
    cout << ways[n] << "\n";
}
