#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, limit;
    cin >> n >> limit;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    sort(a.begin(), a.end());
    long long pairs = 0;
    int low = 0, high = n - 1;
    while (low < high) {
        if (a[low] + a[high] <= limit) {
            pairs += high - low;
            low++;
        } else {
            high--;
        }
    }
    cout << pairs << "\n";
}
