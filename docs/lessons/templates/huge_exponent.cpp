#include <bits/stdc++.h>
using namespace std;

long long phi_of(long long n) {
    long long phi = n;
    for (long long p = 2; p * p <= n; p++) {
        if (n % p == 0) phi -= phi / p;
        while (n % p == 0) n /= p;
    }
    return n > 1 ? phi - phi / n : phi;
}

long long power(long long base, long long exponent, long long modulus) {
    long long result = 1 % modulus;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1) result = result * base % modulus;
        base = base * base % modulus;
    }
    return result;
}

int main() {
    long long a, modulus;
    string digits;
    cin >> a >> modulus >> digits;
    long long phi = phi_of(modulus), exponent = 0;
    for (char digit : digits) {
        exponent = exponent * 10 + (digit - '0');
        if (exponent >= phi) exponent = exponent % phi + phi;
    }
    cout << power(a, exponent, modulus) << "\n";
}
