#include <bits/stdc++.h>
using namespace std;

int main() {
    long long limit, total = 0;
    int k;
    cin >> limit >> k;
    vector<int> primes(k);
    for (int& prime : primes) cin >> prime;
    for (int chosen = 0; chosen < 1 << k; chosen++) {
        long long multiples = limit, sign = 1;
        for (int i = 0; i < k; i++) {
            if (chosen >> i & 1) {
                multiples /= primes[i];
                sign = -sign;
            }
        }
        total += sign * multiples;
    }
    cout << total << "\n";
}
