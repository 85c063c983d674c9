#include <bits/stdc++.h>
using namespace std;

const long long MODULUS = 1000000007;

int main() {
    int n;
    cin >> n;
    vector<long long> ways(n + 1);
    ways[0] = 1;
    for (int i = 2; i <= n; i++) ways[i] = (i - 1) * (ways[i - 2] + ways[i - 1]) % MODULUS;
    cout << ways[n] << "\n";
}
