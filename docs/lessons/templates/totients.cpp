#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> phi(n + 1);
    for (int i = 1; i <= n; i++) phi[i] = i;
    for (int p = 2; p <= n; p++) {
        // Only a prime has been left alone by all the smaller primes.
        if (phi[p] == p)
            for (int multiple = p; multiple <= n; multiple += p) phi[multiple] -= phi[multiple] / p;
    }
    for (int i = 1; i <= n; i++) cout << phi[i] << (i < n ? " " : "\n");
}
