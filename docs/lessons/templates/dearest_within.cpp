#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    multiset<int> prices;
    while (n--) {
        int kind, x;
        cin >> kind >> x;
        if (kind == 1) {
            prices.insert(x);
            continue;
        }
        auto it = prices.upper_bound(x);
        if (it == prices.begin()) {
            cout << -1 << "\n";
        } else {
            --it;
            cout << *it << "\n";
            prices.erase(it);
        }
    }
}
