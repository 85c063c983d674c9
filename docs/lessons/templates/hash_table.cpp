#include <bits/stdc++.h>
using namespace std;

// Entry 0 is not used, so 0 can end a chain.
vector<long long> keys = {0};
vector<int> head, next_of = {0}, counts = {0};
int buckets;

bool is_prime(int x) {
    for (int d = 2; d * d <= x; d++)
        if (x % d == 0) return false;
    return x >= 2;
}

int entry_of(long long key) {
    int bucket = (key % buckets + buckets) % buckets;
    for (int entry = head[bucket]; entry != 0; entry = next_of[entry])
        if (keys[entry] == key) return entry;
    keys.push_back(key);
    counts.push_back(0);
    next_of.push_back(head[bucket]);
    head[bucket] = keys.size() - 1;
    return head[bucket];
}

int main() {
    int n;
    cin >> n;
    buckets = n;
    while (!is_prime(buckets)) buckets++;
    head.resize(buckets);
    for (int i = 0; i < n; i++) {
        long long key;
        cin >> key;
        int entry = entry_of(key);
        cout << ++counts[entry] << (i + 1 < n ? " " : "\n");
    }
}
