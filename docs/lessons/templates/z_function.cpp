#include <bits/stdc++.h>
using namespace std;

int main() {
    string s;
    cin >> s;
    int n = s.size(), l = 0, r = 0;
    vector<int> z(n);
    z[0] = n;
    for (int i = 1; i < n; i++) {
        if (i < r) z[i] = min(z[i - l], r - i);
        while (i + z[i] < n && s[z[i]] == s[i + z[i]]) z[i]++;
        if (i + z[i] > r) {
            l = i;
            r = i + z[i];
        }
    }
    for (int i = 0; i < n; i++) cout << z[i] << (i + 1 < n ? " " : "\n");
}
