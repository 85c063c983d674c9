#include <bits/stdc++.h>
using namespace std;

const int MOST = 1000000;
bitset<MOST + 1> can;

int main() {
    int n, wanted;
    cin >> n >> wanted;
    can[0] = true;
    while (n--) {
        int weight;
        cin >> weight;
        can |= can << weight;
    }
    cout << can.count() << "\n" << (can[wanted] ? "yes" : "no") << "\n";
}
