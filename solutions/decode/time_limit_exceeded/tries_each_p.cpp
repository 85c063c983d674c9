// Mistake: trying every p in turn.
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
        while (low < high && low * (total - low) < n) low++;
        if (low * (total - low) == n) cout << low << ' ' << total - low << '\n';
        else cout << "NO\n";
    }
}
