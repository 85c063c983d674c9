// Idea: choose the digits from the left, and remember each state. Subtract the counts up to a - 1.
// Cost: O(d^2) states for d digits.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

string digits;
int wanted;
vector<vector<long long>> known;  // for numbers that have begun and are below the limit

long long total(int place, int used, bool is_tight, bool has_begun) {
    if (place == (int)digits.size()) return used;
    bool is_free = has_begun && !is_tight;
    if (is_free && known[place][used] >= 0) return known[place][used];
    int highest = is_tight ? digits[place] - '0' : 9;
    long long found = 0;
    for (int digit = 0; digit <= highest; digit++) {
        bool is_written = has_begun || digit > 0;
        int now_used = used + (is_written && digit == wanted);
        found += total(place + 1, now_used, is_tight && digit == highest, is_written);
    }
    if (is_free) known[place][used] = found;
    return found;
}

long long times_up_to(long long limit) {
    digits = to_string(limit);
    known.assign(14, vector<long long>(14, -1));
    return total(0, 0, true, false);
}

int main() {
    long long a, b;
    cin >> a >> b;
    for (wanted = 0; wanted <= 9; wanted++)
        cout << times_up_to(b) - times_up_to(a - 1) << (wanted < 9 ? ' ' : '\n');
}
