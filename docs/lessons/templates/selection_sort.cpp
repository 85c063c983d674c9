#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    for (int first = 0; first + 1 < n; first++) {
        int best = first;
        for (int i = first + 1; i < n; i++)
            if (a[i] < a[best]) best = i;
        swap(a[first], a[best]);
    }
    for (int i = 0; i < n; i++) cout << a[i] << (i + 1 < n ? " " : "\n");
}
