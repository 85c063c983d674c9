#include <bits/stdc++.h>
using namespace std;

int main() {
    long long n;
    cin >> n;
    int factors = 0;
    for (long long d = 1; d * d <= n; d++) {
        if (n % d == 0) {
            long long partner = n / d;
            cout << d << " " << partner << "\n";
            factors++;
            if (partner != d) factors++;
        }
    }
    cout << factors << "\n";
}
