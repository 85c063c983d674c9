#include <bits/stdc++.h>
using namespace std;

int main() {
    string a, b;
    cin >> a >> b;
    int n = a.size(), m = b.size();
    vector<vector<int>> longest(n + 1, vector<int>(m + 1));
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            if (a[i - 1] == b[j - 1]) longest[i][j] = longest[i - 1][j - 1] + 1;
            else longest[i][j] = max(longest[i - 1][j], longest[i][j - 1]);
        }
    cout << longest[n][m] << "\n";
}
