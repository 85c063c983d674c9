#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, changes;
    cin >> n >> changes;
    vector<long long> step(n + 2);
    while (changes--) {
        int l, r, x;
        cin >> l >> r >> x;
        step[l] += x;
        step[r + 1] -= x;
    }
    long long value = 0;
    for (int i = 1; i <= n; i++) {
        value += step[i];
        cout << value << (i < n ? " " : "\n");
    }
}
