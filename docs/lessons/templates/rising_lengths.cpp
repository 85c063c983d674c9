#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> tails;
    for (int i = 0; i < n; i++) {
        int value;
        cin >> value;
        int below = lower_bound(tails.begin(), tails.end(), value) - tails.begin();
        if (below == (int)tails.size()) tails.push_back(value);
        else tails[below] = value;
        cout << below + 1 << (i + 1 < n ? " " : "\n");
    }
}
