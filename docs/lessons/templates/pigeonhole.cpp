#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> values(n);
    for (int& value : values) cin >> value;
    vector<int> seen_at(n, -1);
    int i = 0, remainder = 0;
    while (seen_at[remainder] == -1) {
        seen_at[remainder] = i;
        remainder = (remainder + values[i]) % n;
        i++;
    }
    cout << seen_at[remainder] + 1 << " " << i << "\n";
}
