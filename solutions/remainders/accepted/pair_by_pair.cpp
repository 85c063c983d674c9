// Idea: add a multiple of the earlier divisors' product, chosen by an inverse to fit the next pair.
// Cost: O(n log a).
#include <algorithm>
#include <iostream>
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
    long long number = 0, product = 1;
    while (n--) {
        long long divisor, remainder;
        cin >> divisor >> remainder;
        long long missing = ((remainder - number) % divisor + divisor) % divisor;
        number += missing * inverse(product, divisor) % divisor * product;
        product *= divisor;
    }
    cout << number << '\n';
}
