#include <bits/stdc++.h>
using namespace std;

int main() {
    string s;
    cin >> s;
    // Of the palindromes so far, the one around centre reaches furthest right, to last.
    int n = s.size(), centre = 0, last = 0;
    vector<int> radius(n);
    for (int i = 0; i < n; i++) {
        int r = i < last ? min(radius[2 * centre - i], last - i) : 0;
        while (r < i && i + r + 1 < n && s[i - r - 1] == s[i + r + 1]) r++;
        radius[i] = r;
        if (i + r > last) {
            centre = i;
            last = i + r;
        }
        cout << r << (i + 1 < n ? " " : "\n");
    }
}
