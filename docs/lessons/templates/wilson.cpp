#include <bits/stdc++.h>
using namespace std;

int main() {
    long long n, p;
    cin >> n >> p;
    vector<long long> factorial(p, 1);
    for (int i = 1; i < p; i++) factorial[i] = factorial[i - 1] * i % p;
    long long exponent = 0, rest = 1;
    while (n > 0) {
        long long rows = n / p;
        // By Wilson's theorem, each full row multiplies the rest by -1.
        if (rows % 2 == 1) rest = p - rest;
        rest = rest * factorial[n % p] % p;
        exponent += rows;
        n = rows;
    }
    cout << exponent << " " << rest << "\n";
}
