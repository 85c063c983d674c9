// Mistake: selling in a city from which the last one cannot be reached.
#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

using Roads = vector<vector<int>>;

void flood(const Roads& roads, int city, vector<int>& marks, int mark) {
    if (marks[city] != 0) return;
    marks[city] = mark;
    for (int other : roads[city]) flood(roads, other, marks, mark);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, best = 0;
    cin >> n >> m;
    vector<int> price(n + 1), can_buy(n + 1), can_sell(n + 1), bought_for(n + 1);
    for (int city = 1; city <= n; city++) cin >> price[city];
    Roads forwards(n + 1), backwards(n + 1);
    while (m--) {
        int x, y, ways;
        cin >> x >> y >> ways;
        while (ways--) {
            forwards[x].push_back(y);
            backwards[y].push_back(x);
            swap(x, y);
        }
    }
    flood(forwards, 1, can_buy, 1);
    flood(backwards, n, can_sell, 1);
    vector<pair<int, int>> offers;
    for (int city = 1; city <= n; city++)
        if (can_buy[city]) offers.push_back({price[city], city});
    sort(offers.begin(), offers.end());
    for (pair<int, int> offer : offers) flood(forwards, offer.second, bought_for, offer.first);
    for (int city = 1; city <= n; city++)
        if (bought_for[city]) best = max(best, price[city] - bought_for[city]);
    cout << best << '\n';
}
