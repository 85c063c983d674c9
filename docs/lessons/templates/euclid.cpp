#include <bits/stdc++.h>
using namespace std;

long long euclid(long long a, long long b) {
    return b == 0 ? a : euclid(b, a % b);
}

int main() {
    long long a, b;
    cin >> a >> b;
    cout << euclid(a, b) << " " << a / euclid(a, b) * b << "\n";
}
