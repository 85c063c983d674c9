#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, room;
    cin >> n >> room;
    vector<long long> best(room + 1);
    while (n--) {
        int weight, value;
        cin >> weight >> value;
        for (int t = room; t >= weight; t--) best[t] = max(best[t], best[t - weight] + value);
    }
    cout << best[room] << "\n";
}
