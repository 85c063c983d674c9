// Mistake: hashing with one well-known base and prime, for which strings can be made to collide.
#include <iostream>
#include <set>
#include <string>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    set<long long> seen;
    while (n--) {
        string text;
        cin >> text;
        long long hash = 0;
        for (char c : text) hash = (hash * 131 + c) % 1000000007;
        seen.insert(hash);
    }
    cout << seen.size() << '\n';
}
