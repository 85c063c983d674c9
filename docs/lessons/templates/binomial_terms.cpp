#include <bits/stdc++.h>
using namespace std;

const long long MODULUS = 1000000007;
vector<long long> factorial, inverse;

long long power(long long base, long long exponent) {
    long long result = 1;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1) result = result * base % MODULUS;
        base = base * base % MODULUS;
    }
    return result;
}

long long choose(int n, int k) {
    if (k < 0 || k > n) return 0;
    return factorial[n] * inverse[k] % MODULUS * inverse[n - k] % MODULUS;
}

int main() {
    int a, b, n;
    cin >> a >> b >> n;
    factorial = inverse = vector<long long>(n + 1, 1);
    for (int i = 1; i <= n; i++) factorial[i] = factorial[i - 1] * i % MODULUS;
    inverse[n] = power(factorial[n], MODULUS - 2);
    for (int i = n; i >= 1; i--) inverse[i - 1] = inverse[i] * i % MODULUS;
    for (int k = 0; k <= n; k++) {
        long long term = power(a, n - k) * power(b, k) % MODULUS;
        cout << choose(n, k) * term % MODULUS << (k < n ? " " : "\n");
    }
}
