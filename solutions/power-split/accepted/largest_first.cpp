// Idea: the parts are the ones of n in base 2. An odd n would need the part 1.
// Cost: O(log n).
#include <iostream>
using namespace std;

int main() {
    int n;
    cin >> n;
    if (n % 2 == 1) {
        cout << "-1\n";
        return 0;
    }
    for (int power = 1 << 23; power >= 2; power /= 2) {
        if (power > n) continue;
        n -= power;
        cout << power << (n > 0 ? ' ' : '\n');
    }
}
