#include <bits/stdc++.h>
using namespace std;

long long power(long long base, long long exponent, long long modulus) {
    long long result = 1 % modulus;
    base %= modulus;
    while (exponent > 0) {
        if (exponent % 2 == 1) result = result * base % modulus;
        base = base * base % modulus;
        exponent /= 2;
    }
    return result;
}

int main() {
    long long a, b, p;
    cin >> a >> b >> p;
    cout << power(a, b, p) << "\n";
}
