// Mistake: checking the diagonals only when all the queens are placed.
#include <algorithm>
#include <cstdlib>
#include <iostream>
using namespace std;

int main() {
    int n, found = 0, placed[13];
    cin >> n;
    for (int i = 0; i < n; i++) placed[i] = i + 1;
    do {
        bool is_safe = true;
        for (int i = 0; i < n && is_safe; i++)
            for (int j = 0; j < i; j++) is_safe &= abs(placed[i] - placed[j]) != i - j;
        if (is_safe && found++ < 3)
            for (int i = 0; i < n; i++) cout << placed[i] << (i + 1 < n ? ' ' : '\n');
    } while (next_permutation(placed, placed + n));
    cout << found << '\n';
}
