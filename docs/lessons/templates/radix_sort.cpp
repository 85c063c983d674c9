#include <bits/stdc++.h>
using namespace std;

const int BASE = 10;

int main() {
    int n;
    cin >> n;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    int largest = *max_element(a.begin(), a.end());
    for (long long unit = 1; unit <= largest; unit *= BASE) {
        vector<vector<int>> buckets(BASE);
        for (int value : a) buckets[value / unit % BASE].push_back(value);
        a.clear();
        for (const vector<int>& bucket : buckets)
            for (int value : bucket) a.push_back(value);
    }
    for (int i = 0; i < n; i++) cout << a[i] << (i + 1 < n ? " " : "\n");
}
