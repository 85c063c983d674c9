// Idea: p + q is known, and p q rises with p up to half of that sum, so search for p.
// Cost: O(k log m).
#include <iostream>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int k;
    cin >> k;
    while (k--) {
        long long n, d, e;
        cin >> n >> d >> e;
        long long total = n - e * d + 2, low = 1, high = total / 2;
        while (low < high) {
            long long middle = (low + high) / 2;
            if (middle * (total - middle) >= n) high = middle;
            else low = middle + 1;
        }
        if (low * (total - low) == n) cout << low << ' ' << total - low << '\n';
        else cout << "NO\n";
    }
}
