#include <bits/stdc++.h>
using namespace std;

int before[100001], after[100001];

void join(int a, int b) {
    after[a] = b;
    before[b] = a;
}

int main() {
    int n, moves;
    cin >> n >> moves;
    for (int x = 0; x <= n; x++) join(x, (x + 1) % (n + 1));
    while (moves--) {
        int x, place;
        cin >> x >> place;
        // Joining its two neighbours takes x out.
        join(before[x], after[x]);
        join(x, after[place]);
        join(place, x);
    }
    for (int x = after[0]; x != 0; x = after[x]) cout << x << (after[x] ? " " : "\n");
}
