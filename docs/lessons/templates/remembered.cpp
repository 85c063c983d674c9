#include <bits/stdc++.h>
using namespace std;

// No answer is 0, so 0 can mean "not worked out yet".
int n, a[1000], longest[1000];

int longest_from(int i) {
    if (longest[i] > 0) return longest[i];
    int best = 1;
    for (int j = max(i - 2, 0); j <= min(i + 2, n - 1); j++)
        if (a[j] < a[i]) best = max(best, longest_from(j) + 1);
    longest[i] = best;
    return best;
}

int main() {
    cin >> n;
    for (int i = 0; i < n; i++) cin >> a[i];
    for (int i = 0; i < n; i++) cout << longest_from(i) << (i + 1 < n ? " " : "\n");
}
