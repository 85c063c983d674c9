#include <bits/stdc++.h>
using namespace std;

int main() {
    long long n;
    cin >> n;
    for (long long p = 2; p * p <= n; p++) {
        int exponent = 0;
        for (; n % p == 0; n /= p) exponent++;
        if (exponent > 0) cout << p << " " << exponent << "\n";
    }
    if (n > 1) cout << n << " 1\n";
}
