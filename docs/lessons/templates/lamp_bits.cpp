#include <bits/stdc++.h>
using namespace std;

int main() {
    long long lamps;
    int n;
    cin >> lamps >> n;
    while (n--) {
        string action;
        int k;
        cin >> action >> k;
        long long mask = 1LL << k;
        if (action == "on") lamps |= mask;
        else if (action == "off") lamps &= ~mask;
        else lamps ^= mask;
    }
    int lit = 0;
    for (int k = 0; k < 60; k++) lit += (lamps >> k) & 1;
    cout << lamps << " " << lit << "\n";
}
