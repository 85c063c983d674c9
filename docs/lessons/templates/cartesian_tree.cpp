#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> a(n + 1), left_of(n + 1), right_of(n + 1), kept;
    for (int i = 1; i <= n; i++) {
        cin >> a[i];
        while (!kept.empty() && a[kept.back()] > a[i]) {
            left_of[i] = kept.back();
            kept.pop_back();
        }
        if (!kept.empty()) right_of[kept.back()] = i;
        kept.push_back(i);
    }
    cout << kept[0] << "\n";
    for (int i = 1; i <= n; i++) cout << left_of[i] << " " << right_of[i] << "\n";
}
