#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<bool> is_crossed(n + 1);
    for (int p = 2; p * p <= n; p++)
        if (!is_crossed[p])
            for (int multiple = p * p; multiple <= n; multiple += p) is_crossed[multiple] = true;
    for (int p = 2; p <= n; p++)
        if (!is_crossed[p]) cout << p << "\n";
}
