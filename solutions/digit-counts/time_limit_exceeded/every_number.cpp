// Mistake: taking every number apart.
#include <iostream>
using namespace std;

int main() {
    long long a, b, times[10] = {};
    cin >> a >> b;
    for (long long number = a; number <= b; number++)
        for (long long rest = number; rest > 0; rest /= 10) times[rest % 10]++;
    for (int digit = 0; digit <= 9; digit++) cout << times[digit] << (digit < 9 ? ' ' : '\n');
}
