#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k, modulus;
    cin >> n >> k >> modulus;
    vector<vector<int>> ways(n + 1, vector<int>(n + 1));
    for (int i = 0; i <= n; i++) {
        ways[i][0] = 1 % modulus;
        for (int j = 1; j <= i; j++) ways[i][j] = (ways[i - 1][j - 1] + ways[i - 1][j]) % modulus;
    }
    cout << ways[n][k] << "\n";
}
