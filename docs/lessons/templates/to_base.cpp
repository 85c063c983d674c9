#include <bits/stdc++.h>
using namespace std;

int main() {
    const string DIGITS = "0123456789ABCDEF";
    int value, base;
    cin >> value >> base;
    string written;
    do {
        written = DIGITS[value % base] + written;
        value /= base;
    } while (value > 0);
    int again = 0;
    for (char digit : written) again = again * base + DIGITS.find(digit);
    cout << written << " " << again << "\n";
}
