// Mistake: printing the result of pow, which comes out like 8.38861e+06.
#include <cmath>
#include <iostream>
using namespace std;

int main() {
    int n;
    cin >> n;
    if (n % 2 == 1) {
        cout << "-1\n";
        return 0;
    }
    for (double power = pow(2, 23); power >= 2; power /= 2) {
        if (power > n) continue;
        n -= power;
        cout << power << (n > 0 ? ' ' : '\n');
    }
}
