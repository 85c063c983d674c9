// Mistake: looking at every cell that can jump to this one.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

const int NEVER = -1000000000;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, shortest, longest;
    cin >> n >> shortest >> longest;
    vector<int> values(n + 1), best(n + 1, NEVER);
    for (int& value : values) cin >> value;
    best[0] = 0;
    for (int cell = shortest; cell <= n; cell++) {
        for (int from = max(0, cell - longest); from <= cell - shortest; from++)
            best[cell] = max(best[cell], best[from] + values[cell]);
    }
    cout << *max_element(best.end() - longest, best.end()) << '\n';
}
