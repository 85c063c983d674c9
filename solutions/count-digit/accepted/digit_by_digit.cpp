// Idea: take the digits off each number, from the last to the first.
// Cost: O(n log n).
#include <iostream>
using namespace std;

int main() {
    int n, digit, times = 0;
    cin >> n >> digit;
    for (int number = 1; number <= n; number++) {
        for (int rest = number; rest > 0; rest /= 10) {
            if (rest % 10 == digit) times++;
        }
    }
    cout << times << '\n';
}
