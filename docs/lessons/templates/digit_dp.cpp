#include <bits/stdc++.h>
using namespace std;

string limit;
// A count can be 0, so -1 means "not worked out yet".
long long known[19][9 * 19 + 1];

long long ways(int place, int left, bool is_tight) {
    // The digits that remain cannot make a larger sum, and the table has no room for one.
    if (left < 0 || left > 9 * ((int)limit.size() - place)) return 0;
    if (place == (int)limit.size()) return 1;
    if (!is_tight && known[place][left] >= 0) return known[place][left];
    int highest = is_tight ? limit[place] - '0' : 9;
    long long found = 0;
    for (int digit = 0; digit <= highest; digit++)
        found += ways(place + 1, left - digit, is_tight && digit == highest);
    if (!is_tight) known[place][left] = found;
    return found;
}

int main() {
    int wanted;
    cin >> limit >> wanted;
    memset(known, -1, sizeof known);
    cout << ways(0, wanted, true) << "\n";
}
