#include <bits/stdc++.h>
using namespace std;

bool is_possible(const vector<int>& ropes, int wanted, long long length) {
    long long pieces = 0;
    for (int rope : ropes) pieces += rope / length;
    return pieces >= wanted;
}

int main() {
    int n, wanted;
    cin >> n >> wanted;
    vector<int> ropes(n);
    for (int& rope : ropes) cin >> rope;
    long long yes = 0, no = *max_element(ropes.begin(), ropes.end()) + 1LL;
    while (no - yes > 1) {
        long long middle = (yes + no) / 2;
        if (is_possible(ropes, wanted, middle)) yes = middle;
        else no = middle;
    }
    cout << yes << "\n";
}
