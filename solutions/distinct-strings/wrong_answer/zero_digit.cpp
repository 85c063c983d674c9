// Mistake: giving a character the value 0, so that it vanishes at the start of a string.
#include <iostream>
#include <random>
#include <set>
#include <string>
#include <utility>
using namespace std;

const long long FIRST = 1000000007, SECOND = 998244353;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    random_device draw;
    long long first_base = 256 + draw() % 900000000, second_base = 256 + draw() % 900000000;
    int n;
    cin >> n;
    set<pair<long long, long long>> seen;
    while (n--) {
        string text;
        cin >> text;
        long long first = 0, second = 0;
        for (char c : text) {
            first = (first * first_base + c - '0') % FIRST;
            second = (second * second_base + c - '0') % SECOND;
        }
        seen.insert({first, second});
    }
    cout << seen.size() << '\n';
}
