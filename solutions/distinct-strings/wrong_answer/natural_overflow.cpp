// Mistake: hashing modulo 2^64, for which there are strings that collide in any base.
#include <iostream>
#include <set>
#include <string>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    set<unsigned long long> seen;
    while (n--) {
        string text;
        cin >> text;
        unsigned long long hash = 0;
        for (char c : text) hash = hash * 131 + c;
        seen.insert(hash);
    }
    cout << seen.size() << '\n';
}
