#include <bits/stdc++.h>
using namespace std;

const long long MODULUS = 1000000007;

long long power(long long base, long long exponent) {
    long long result = 1;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1) result = result * base % MODULUS;
        base = base * base % MODULUS;
    }
    return result;
}

int main() {
    long long stars;
    int k;
    cin >> stars >> k;
    for (int i = 0, least; i < k; i++) {
        cin >> least;
        stars -= least;
    }
    if (stars < 0) {
        cout << "0\n";
        return 0;
    }
    long long top = 1, bottom = 1;
    for (int i = 1; i < k; i++) {
        top = top * (stars + i) % MODULUS;
        bottom = bottom * i % MODULUS;
    }
    cout << top * power(bottom, MODULUS - 2) % MODULUS << "\n";
}
