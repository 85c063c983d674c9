// Idea: a cell's best total comes from the best in a sliding window, kept in a monotonic queue.
// Cost: O(N).
#include <algorithm>
#include <deque>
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
    deque<int> window;
    for (int cell = shortest; cell <= n; cell++) {
        while (!window.empty() && best[window.back()] <= best[cell - shortest]) window.pop_back();
        window.push_back(cell - shortest);
        if (window.front() < cell - longest) window.pop_front();
        best[cell] = best[window.front()] + values[cell];
    }
    cout << *max_element(best.end() - longest, best.end()) << '\n';
}
