// Mistake: printing a negative x, as the remainder of a negative number is negative in C++.
#include <algorithm>
#include <iostream>
using namespace std;

int main() {
    long long a, modulus;
    cin >> a >> modulus;
    long long b = modulus, x_of_a = 1, x_of_b = 0;
    while (b != 0) {
        long long times = a / b;
        a -= times * b;
        x_of_a -= times * x_of_b;
        swap(a, b);
        swap(x_of_a, x_of_b);
    }
    cout << x_of_a % modulus << '\n';
}
