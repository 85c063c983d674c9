#include <bits/stdc++.h>
using namespace std;

int count_below(const vector<int>& a, int x) {
    int yes = -1, no = a.size();
    while (no - yes > 1) {
        int middle = (yes + no) / 2;
        if (a[middle] < x) yes = middle;
        else no = middle;
    }
    return no;
}

int main() {
    int n, x;
    cin >> n >> x;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    cout << count_below(a, x) << "\n";
}
