#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, width;
    cin >> n >> width;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    deque<int> kept;
    for (int i = 0; i < n; i++) {
        while (!kept.empty() && a[kept.back()] <= a[i]) kept.pop_back();
        kept.push_back(i);
        if (kept.front() == i - width) kept.pop_front();
        if (i + 1 >= width) cout << a[kept.front()] << "\n";
    }
}
