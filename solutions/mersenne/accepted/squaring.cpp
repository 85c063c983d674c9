// Idea: squaring modulo 10^500 gives the last digits, and a logarithm gives their number.
// Cost: O(log P) products of 500 digits.
#include <cmath>
#include <iostream>
#include <vector>
using namespace std;

const int KEPT = 500;
using Big = vector<int>;  // the units come first

Big times(const Big& a, const Big& b) {
    Big product(KEPT);
    for (int i = 0; i < KEPT; i++)
        for (int j = 0; i + j < KEPT; j++) product[i + j] += a[i] * b[j];
    int carry = 0;
    for (int& digit : product) {
        carry += digit;
        digit = carry % 10;
        carry /= 10;
    }
    return product;
}

int main() {
    int exponent;
    cin >> exponent;
    cout << (int)(exponent * log10(2.0)) + 1 << '\n';
    Big power(KEPT), square(KEPT);
    power[0] = 1;
    square[0] = 2;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1) power = times(power, square);
        square = times(square, square);
    }
    power[0]--;
    for (int i = KEPT - 1; i >= 0; i--) cout << power[i] << (i % 50 == 0 ? "\n" : "");
}
