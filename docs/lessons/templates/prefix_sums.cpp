#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, questions;
    cin >> n >> questions;
    vector<long long> total(n + 1);
    for (int i = 1; i <= n; i++) {
        int value;
        cin >> value;
        total[i] = total[i - 1] + value;
    }
    while (questions--) {
        int l, r;
        cin >> l >> r;
        cout << total[r] - total[l - 1] << "\n";
    }
}
