// Mistake: doubling P times, one digit at a time.
#include <cmath>
#include <iostream>
#include <vector>
using namespace std;

const int KEPT = 500;
using Big = vector<int>;  // the units come first

int main() {
    int exponent;
    cin >> exponent;
    cout << (int)(exponent * log10(2.0)) + 1 << '\n';
    Big power(KEPT);
    power[0] = 1;
    while (exponent--) {
        int carry = 0;
        for (int& digit : power) {
            carry += 2 * digit;
            digit = carry % 10;
            carry /= 10;
        }
    }
    power[0]--;
    for (int i = KEPT - 1; i >= 0; i--) cout << power[i] << (i % 50 == 0 ? "\n" : "");
}
