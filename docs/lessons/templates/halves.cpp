#include <bits/stdc++.h>
using namespace std;

vector<long long> read_sums(int count) {
    vector<long long> sums = {0};
    while (count--) {
        long long value;
        cin >> value;
        int before = sums.size();
        for (int i = 0; i < before; i++) sums.push_back(sums[i] + value);
    }
    sort(sums.begin(), sums.end());
    return sums;
}

int main() {
    int n;
    long long wanted, ways = 0;
    cin >> n >> wanted;
    vector<long long> firsts = read_sums(n / 2);
    vector<long long> seconds = read_sums(n - n / 2);
    for (long long first : firsts)
        ways += upper_bound(seconds.begin(), seconds.end(), wanted - first) -
                lower_bound(seconds.begin(), seconds.end(), wanted - first);
    cout << ways << "\n";
}
