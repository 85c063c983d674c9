#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    for (int i = 1; i < n; i++) {
        int card = a[i], gap = i;
        while (gap > 0 && a[gap - 1] > card) {
            a[gap] = a[gap - 1];
            gap--;
        }
        a[gap] = card;
    }
    for (int i = 0; i < n; i++) cout << a[i] << (i + 1 < n ? " " : "\n");
}
