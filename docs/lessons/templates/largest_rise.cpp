#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    long long lowest;
    cin >> n >> lowest;
    long long best = LLONG_MIN;
    for (int i = 2; i <= n; i++) {
        long long value;
        cin >> value;
        best = max(best, value - lowest);
        lowest = min(lowest, value);
    }
    cout << best << "\n";
}
