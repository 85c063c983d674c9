#include <bits/stdc++.h>
using namespace std;

bool is_prime(long long n) {
    for (long long d = 2; d * d <= n; d++)
        if (n % d == 0) return false;
    return n > 1;
}

int main() {
    long long n;
    cin >> n;
    cout << (is_prime(n) ? "yes" : "no") << "\n";
}
