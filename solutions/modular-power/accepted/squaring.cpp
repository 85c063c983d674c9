// Idea: square a again and again, and multiply together the squares that b's bits pick out.
// Cost: O(log b).
#include <iostream>

long long power(long long base, long long exponent, long long modulus) {
    long long result = 1 % modulus;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2) result = result * base % modulus;
        base = base * base % modulus;
    }
    return result;
}

int main() {
    long long a, b, p;
    std::cin >> a >> b >> p;
    std::cout << a << '^' << b << " mod " << p << '=' << power(a, b, p) << '\n';
}
