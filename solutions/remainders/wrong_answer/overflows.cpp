// Mistake: multiplying the remainder, the inverse and the other divisors before any reduction, which overflows.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

long long inverse(long long a, long long modulus) {
    long long b = modulus, x_of_a = 1, x_of_b = 0;
    while (b != 0) {
        x_of_a -= a / b * x_of_b;
        a %= b;
        swap(a, b);
        swap(x_of_a, x_of_b);
    }
    return (x_of_a % modulus + modulus) % modulus;
}

int main() {
    int n;
    cin >> n;
    vector<long long> a(n), b(n);
    unsigned long long number = 0, product = 1;
    for (int i = 0; i < n; i++) {
        cin >> a[i] >> b[i];
        product *= a[i];
    }
    for (int i = 0; i < n; i++)
        number = (number + product / a[i] * inverse(product / a[i], a[i]) * b[i]) % product;
    cout << number << '\n';
}
