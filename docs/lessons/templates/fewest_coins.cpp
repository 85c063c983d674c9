#include <bits/stdc++.h>
using namespace std;

const int NEVER = 1e9;

int main() {
    int n, amount;
    cin >> n >> amount;
    vector<int> fewest(amount + 1, NEVER);
    fewest[0] = 0;
    while (n--) {
        int coin;
        cin >> coin;
        for (int x = coin; x <= amount; x++) fewest[x] = min(fewest[x], fewest[x - coin] + 1);
    }
    cout << (fewest[amount] < NEVER ? fewest[amount] : -1) << "\n";
}
