#include <bits/stdc++.h>
using namespace std;

const long long PRIME = 1000000007, BASE = 911382323;
vector<long long> prefix = {0}, power = {1};

long long hash_of(int start, int length) {
    return (prefix[start + length] - prefix[start] * power[length] % PRIME + PRIME) % PRIME;
}

int main() {
    string s;
    int q;
    cin >> s >> q;
    for (char c : s) {
        prefix.push_back((prefix.back() * BASE + c) % PRIME);
        power.push_back(power.back() * BASE % PRIME);
    }
    while (q--) {
        int i, j, length;
        cin >> i >> j >> length;
        cout << (hash_of(i, length) == hash_of(j, length) ? "yes" : "no") << "\n";
    }
}
