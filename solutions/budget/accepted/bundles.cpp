// Idea: a main item and its accessories give up to four bundles, of which at most one is bought.
// Cost: O(n m).
#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

int price[61], importance[61], owner[61];

int main() {
    int money, m;
    cin >> money >> m;
    for (int i = 1; i <= m; i++) cin >> price[i] >> importance[i] >> owner[i];
    vector<int> best(money + 1);
    for (int item = 1; item <= m; item++) {
        if (owner[item] != 0) continue;
        vector<pair<int, int>> bundles = {{price[item], price[item] * importance[item]}};
        for (int i = 1; i <= m; i++) {
            if (owner[i] != item) continue;
            vector<pair<int, int>> without = bundles;
            for (pair<int, int> one : without)
                bundles.push_back({one.first + price[i], one.second + price[i] * importance[i]});
        }
        vector<int> before = best;
        for (pair<int, int> one : bundles)
            for (int spent = one.first; spent <= money; spent++)
                best[spent] = max(best[spent], before[spent - one.first] + one.second);
    }
    cout << best[money] << '\n';
}
