// Mistake: searching all the sets that fit, one at a time.
#include <iostream>
using namespace std;

int n;
long long prices[40];

long long sets(int match, long long money) {
    if (money < 0) return 0;
    return match == n ? 1 : sets(match + 1, money) + sets(match + 1, money - prices[match]);
}

int main() {
    long long money;
    cin >> n >> money;
    for (int i = 0; i < n; i++) cin >> prices[i];
    cout << sets(0, money) << '\n';
}
