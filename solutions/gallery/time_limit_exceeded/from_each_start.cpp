// Mistake: walking to the right anew from every first picture.
#include <iostream>
using namespace std;

int painters[1000001], seen_from[2001];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    for (int i = 1; i <= n; i++) cin >> painters[i];
    int first = 0, last = n;
    for (int left = 1; left <= n; left++) {
        int present = 0, right = left - 1;
        while (present < m && right < n) {
            right++;
            if (seen_from[painters[right]] != left) present++;
            seen_from[painters[right]] = left;
        }
        if (present == m && right - left < last - first) {
            first = left;
            last = right;
        }
    }
    cout << first << ' ' << last << '\n';
}
