#include <bits/stdc++.h>
using namespace std;

int main() {
    int groups, room;
    cin >> groups >> room;
    vector<long long> best(room + 1);
    while (groups--) {
        vector<long long> before = best;
        int choices;
        cin >> choices;
        while (choices--) {
            int weight, worth;
            cin >> weight >> worth;
            for (int used = weight; used <= room; used++)
                best[used] = max(best[used], before[used - weight] + worth);
        }
    }
    cout << best[room] << "\n";
}
