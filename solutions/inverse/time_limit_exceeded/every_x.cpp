// Mistake: trying every x in turn.
#include <iostream>
using namespace std;

int main() {
    long long a, modulus;
    cin >> a >> modulus;
    long long x = 1;
    while (a * x % modulus != 1) x++;
    cout << x << '\n';
}
