// Idea: add each picture on the right, and drop those on the left whose painter has another.
// Cost: O(n).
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
        }
    }
    cout << first << ' ' << last << '\n';
}
