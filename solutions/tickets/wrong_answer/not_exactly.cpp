// Mistake: refusing a set that costs exactly M.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

vector<long long> read_sorted_sums(int matches) {
    vector<long long> sums = {0};
    while (matches--) {
        long long price;
        cin >> price;
        int size = sums.size();
        for (int i = 0; i < size; i++) sums.push_back(sums[i] + price);
        inplace_merge(sums.begin(), sums.begin() + size, sums.end());
    }
    return sums;
}

int main() {
    int n;
    long long money;
    cin >> n >> money;
    vector<long long> firsts = read_sorted_sums(n / 2);
    vector<long long> seconds = read_sorted_sums(n - n / 2);
    long long sets = 0;
    int fitting = seconds.size();
    for (long long first : firsts) {
        while (fitting > 0 && first + seconds[fitting - 1] >= money) fitting--;
        sets += fitting;
    }
    cout << sets << '\n';
}
