// Mistake: starting the minimum from a number that real totals can pass.
#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

vector<pair<int, int>> roads[100001];
long long below[100001], best;

long long gather(int farm, int parent) {  // the distance that this subtree walks to its top
    long long total = 0;
    for (pair<int, int> road : roads[farm]) {
        if (road.first == parent) continue;
        total += gather(road.first, farm);
        total += below[road.first] * road.second;
        below[farm] += below[road.first];
    }
    return total;
}

void move_to(int farm, int parent, long long total) {
    best = min(best, total);
    for (pair<int, int> road : roads[farm])
        if (road.first != parent)
            move_to(road.first, farm, total + (below[1] - 2 * below[road.first]) * road.second);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    for (int farm = 1; farm <= n; farm++) cin >> below[farm];
    for (int i = 1; i < n; i++) {
        int a, b, length;
        cin >> a >> b >> length;
        roads[a].push_back({b, length});
        roads[b].push_back({a, length});
    }
    best = 1e15;
    move_to(1, 0, gather(1, 0));
    cout << best << '\n';
}
