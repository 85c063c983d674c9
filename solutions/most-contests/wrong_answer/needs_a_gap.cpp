// Mistake: refusing a contest that starts at the very time when another ends.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

struct Contest {
    int start, end;
};

bool comes_first(const Contest& a, const Contest& b) { return a.end < b.end; }

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, entered = 0, free_from = 0;
    cin >> n;
    vector<Contest> contests(n);
    for (Contest& one : contests) cin >> one.start >> one.end;
    sort(contests.begin(), contests.end(), comes_first);
    for (const Contest& one : contests) {
        if (one.start >= free_from) {
            entered++;
            free_from = one.end + 1;
        }
    }
    cout << entered << '\n';
}
