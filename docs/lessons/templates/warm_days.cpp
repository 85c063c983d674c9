#include <bits/stdc++.h>
using namespace std;

// The array has room for the largest n.
int degrees[1000];

int main() {
    int n, limit;
    cin >> n;
    for (int i = 0; i < n; i++) cin >> degrees[i];
    cin >> limit;
    int warm = 0, streak = 0;
    for (int i = 0; i < n; i++) {
        if (degrees[i] >= limit) {
            warm++;
            streak++;
        } else {
            streak = 0;
        }
    }
    cout << warm << " " << streak << "\n";
}
