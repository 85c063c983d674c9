// Mistake: multiplies b times.
#include <iostream>

long long power(long long base, long long exponent, long long modulus) {
    long long result = 1 % modulus;
    while (exponent--) result = result * base % modulus;
    return result;
}

int main() {
    long long a, b, p;
    std::cin >> a >> b >> p;
    std::cout << a << '^' << b << " mod " << p << '=' << power(a, b, p) << '\n';
}
