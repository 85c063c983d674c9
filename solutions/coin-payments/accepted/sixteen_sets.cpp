// Idea: count the ways with no limits, and remove those that overuse a kind by inclusion and
// exclusion.
// Cost: O(the largest price + 16 n).
#include <iostream>
using namespace std;

long long ways[100001] = {1};

int main() {
    int values[4], n;
    for (int& value : values) cin >> value;
    cin >> n;
    for (int value : values)
        for (int total = value; total <= 100000; total++) ways[total] += ways[total - value];
    while (n--) {
        long long stocks[4], price, answer = 0;
        for (long long& stock : stocks) cin >> stock;
        cin >> price;
        for (int overused = 0; overused < 16; overused++) {
            long long left = price, sign = 1;
            for (int kind = 0; kind < 4; kind++) {
                if ((overused >> kind & 1) == 0) continue;
                left -= values[kind] * (stocks[kind] + 1);
                sign = -sign;
            }
            if (left >= 0) answer += sign * ways[left];
        }
        cout << answer << '\n';
    }
}
