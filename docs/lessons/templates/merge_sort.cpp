#include <bits/stdc++.h>
using namespace std;

vector<int> merge_sort(const vector<int>& a) {
    int half = a.size() / 2;
    if (half == 0) return a;
    vector<int> left = merge_sort(vector<int>(a.begin(), a.begin() + half));
    vector<int> right = merge_sort(vector<int>(a.begin() + half, a.end()));
    vector<int> merged;
    int taken = 0;
    for (int value : right) {
        while (taken < half && left[taken] <= value) merged.push_back(left[taken++]);
        // This value passes the half - taken larger ones that still wait on the left.
        merged.push_back(value);
    }
    while (taken < half) merged.push_back(left[taken++]);
    return merged;
}

int main() {
    int n;
    cin >> n;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    a = merge_sort(a);
    for (int i = 0; i < n; i++) cout << a[i] << (i + 1 < n ? " " : "\n");
}
