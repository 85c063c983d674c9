// Mistake: stopping at the first run that has every painter.
#include <iostream>
using namespace std;

int painters[1000001], inside[2001];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, present = 0, left = 1;
    cin >> n >> m;
    int first = 0, last = n;
    for (int right = 1; right <= n; right++) {
        cin >> painters[right];
        if (inside[painters[right]] == 0) present++;
        inside[painters[right]]++;
        while (inside[painters[left]] > 1) {
            inside[painters[left]]--;
            left++;
        }
        if (present == m && right - left < last - first) {
            first = left;
            last = right;
            break;
        }
    }
    cout << first << ' ' << last << '\n';
}
