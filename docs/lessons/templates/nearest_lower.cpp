#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> a(n + 1), kept;
    for (int i = 1; i <= n; i++) {
        cin >> a[i];
        while (!kept.empty() && a[kept.back()] >= a[i]) kept.pop_back();
        cout << (kept.empty() ? 0 : kept.back()) << (i < n ? " " : "\n");
        kept.push_back(i);
    }
}
