#include <bits/stdc++.h>
using namespace std;

int main() {
    int number, total = 0;
    cin >> number;
    for (int rest = number; rest > 0; rest /= 10) {
        int digit = rest % 10;
        total += digit;
    }
    cout << total << "\n";
}
