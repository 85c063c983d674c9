#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    long long limit, total = 0;
    cin >> n >> limit;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    int left = 0, longest = 0;
    for (int right = 0; right < n; right++) {
        total += a[right];
        while (total > limit) {
            total -= a[left];
            left++;
        }
        longest = max(longest, right - left + 1);
    }
    cout << longest << "\n";
}
