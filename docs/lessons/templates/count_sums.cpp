#include <bits/stdc++.h>
using namespace std;

int n, wanted;
int a[20];

int ways(int i, int total) {
    if (i == n) return total == wanted ? 1 : 0;
    return ways(i + 1, total) + ways(i + 1, total + a[i]);
}

int main() {
    cin >> n >> wanted;
    for (int i = 0; i < n; i++) cin >> a[i];
    cout << ways(0, 0) << "\n";
}
