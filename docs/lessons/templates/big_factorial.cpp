#include <bits/stdc++.h>
using namespace std;

void multiply(vector<int>& digits, int factor) {
    int carry = 0;
    for (int& digit : digits) {
        carry += digit * factor;
        digit = carry % 10;
        carry /= 10;
    }
    for (; carry > 0; carry /= 10) digits.push_back(carry % 10);
}

int main() {
    int n;
    cin >> n;
    vector<int> digits = {1};
    for (int factor = 2; factor <= n; factor++) multiply(digits, factor);
    for (int i = (int)digits.size() - 1; i >= 0; i--) cout << digits[i];
    cout << "\n";
}
