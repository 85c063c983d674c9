#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            int inside = min({i, j, n - 1 - i, n - 1 - j});
            cout << (inside % 2 == 0 ? '#' : '.');
        }
        cout << "\n";
    }
}
