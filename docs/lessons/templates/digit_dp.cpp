#include <bits/stdc++.h>
using namespace std;

string limit;
long long known[19][163];  // -1 means "not worked out yet"

long long ways(int place, int left, bool is_tight) {
    if (left < 0) return 0;
    if (place == (int)limit.size()) return left == 0;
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
