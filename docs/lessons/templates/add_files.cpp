#include <bits/stdc++.h>
using namespace std;

int main() {
    freopen("add.in", "r", stdin);
    freopen("add.out", "w", stdout);
    long long a, b;
    cin >> a >> b;
    cout << a + b << "\n";
}
