#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    queue<int> ring;
    for (int child = 1; child <= n; child++) ring.push(child);
    while (!ring.empty()) {
        for (int count = 1; count < k; count++) {
            ring.push(ring.front());
            ring.pop();
        }
        cout << ring.front() << "\n";
        ring.pop();
    }
}
