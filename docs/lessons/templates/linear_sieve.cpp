#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> smallest(n + 1), primes;
    for (int i = 2; i <= n; i++) {
        if (smallest[i] == 0) {
            smallest[i] = i;
            primes.push_back(i);
        }
        for (int p : primes) {
            if (p > n / i) break;
            smallest[i * p] = p;
            // A larger prime would not be the smallest factor of its product with i.
            if (i % p == 0) break;
        }
    }
    for (int i = 2; i <= n; i++) cout << smallest[i] << (i < n ? " " : "\n");
}
