#include <bits/stdc++.h>
using namespace std;

int main() {
    string a, b;
    cin >> a >> b;
    reverse(a.begin(), a.end());
    reverse(b.begin(), b.end());
    int n = a.size(), m = b.size();
    vector<int> product(n + m);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) product[i + j] += (a[i] - '0') * (b[j] - '0');
    for (int k = 0; k + 1 < n + m; k++) {
        product[k + 1] += product[k] / 10;
        product[k] %= 10;
    }
    while (product.size() > 1 && product.back() == 0) product.pop_back();
    for (int k = product.size() - 1; k >= 0; k--) cout << product[k];
    cout << "\n";
}
