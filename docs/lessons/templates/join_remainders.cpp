#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    long long number = 0, product = 1;
    while (n--) {
        long long divisor, remainder;
        cin >> divisor >> remainder;
        while (number % divisor != remainder) number += product;
        product *= divisor;
    }
    cout << number << "\n";
}
