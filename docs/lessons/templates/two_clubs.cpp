#include <bits/stdc++.h>
using namespace std;

vector<bool> read_set(int n) {
    vector<bool> is_in(n + 1);
    int members;
    cin >> members;
    while (members--) {
        int x;
        cin >> x;
        is_in[x] = true;
    }
    return is_in;
}

void show(const vector<int>& members) {
    cout << members.size();
    for (int x : members) cout << " " << x;
    cout << "\n";
}

int main() {
    int n;
    cin >> n;
    vector<bool> in_a = read_set(n);
    vector<bool> in_b = read_set(n);
    vector<int> either, both, not_a;
    for (int x = 1; x <= n; x++) {
        if (in_a[x] || in_b[x]) either.push_back(x);
        if (in_a[x] && in_b[x]) both.push_back(x);
        if (!in_a[x]) not_a.push_back(x);
    }
    show(either);
    show(both);
    show(not_a);
}
