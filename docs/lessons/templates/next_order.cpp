#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    next_permutation(a.begin(), a.end());  // false after the last one, and a is then sorted
    for (int i = 0; i < n; i++) cout << a[i] << (i + 1 < n ? " " : "\n");
}
