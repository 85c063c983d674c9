// Mistake: multiplies in int, where two remainders overflow.
#include <iostream>

int power(int base, int exponent, int modulus) {
    int result = 1 % modulus;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2) result = result * base % modulus;
        base = base * base % modulus;
    }
    return result;
}

int main() {
    int a, b, p;
    std::cin >> a >> b >> p;
    std::cout << a << '^' << b << " mod " << p << '=' << power(a, b, p) << '\n';
}
