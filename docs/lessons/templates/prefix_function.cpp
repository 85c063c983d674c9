#include <bits/stdc++.h>
using namespace std;

int main() {
    string s;
    cin >> s;
    int n = s.size();
    vector<int> border(n);
    for (int i = 1; i < n; i++) {
        int k = border[i - 1];
        while (k > 0 && s[i] != s[k]) k = border[k - 1];
        border[i] = s[i] == s[k] ? k + 1 : 0;
    }
    for (int i = 0; i < n; i++) cout << border[i] << (i + 1 < n ? " " : "\n");
}
