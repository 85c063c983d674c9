#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> total(n + 1);
    for (int i = 1; i <= n; i++) cin >> total[i];
    // Children have larger numbers than their parent, so they are finished first.
    for (int i = n; i >= 1; i--) {
        if (2 * i <= n) total[i] += total[2 * i];
        if (2 * i + 1 <= n) total[i] += total[2 * i + 1];
    }
    for (int i = 1; i <= n; i++) cout << total[i] << (i < n ? " " : "\n");
}
