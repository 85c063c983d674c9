#include <bits/stdc++.h>
using namespace std;

int main() {
    long long a, b;
    cin >> a >> b;
    long long down = a / b, rest = a % b;
    // A negative remainder shows that C++ has rounded up.
    if (rest < 0) {
        down--;
        rest += b;
    }
    long long up = down;
    if (rest > 0) up++;
    cout << down << " " << up << " " << rest << "\n";
}
