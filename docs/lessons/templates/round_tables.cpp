#include <bits/stdc++.h>
using namespace std;

const long long MODULUS = 1000000007;

int main() {
    int n, k;
    cin >> n >> k;
    vector<vector<long long>> ways(n + 1, vector<long long>(k + 1));
    ways[0][0] = 1;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= min(i, k); j++)
            ways[i][j] = (ways[i - 1][j - 1] + (i - 1) * ways[i - 1][j]) % MODULUS;
    cout << ways[n][k] << "\n";
}
