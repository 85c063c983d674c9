#include <bits/stdc++.h>
using namespace std;

int main() {
    string a, b;
    cin >> a >> b;
    if (a.size() < b.size() || (a.size() == b.size() && a < b)) {
        swap(a, b);
        cout << "-";
    }
    reverse(a.begin(), a.end());
    reverse(b.begin(), b.end());
    vector<int> digits;
    int borrow = 0;
    for (int i = 0; i < (int)a.size(); i++) {
        int digit = a[i] - '0' - borrow;
        if (i < (int)b.size()) digit -= b[i] - '0';
        borrow = digit < 0 ? 1 : 0;
        digits.push_back(digit + 10 * borrow);
    }
    while (digits.size() > 1 && digits.back() == 0) digits.pop_back();
    for (int i = (int)digits.size() - 1; i >= 0; i--) cout << digits[i];
    cout << "\n";
}
