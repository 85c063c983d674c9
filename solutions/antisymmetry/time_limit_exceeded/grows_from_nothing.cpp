// Mistake: growing from nothing at every centre.
#include <iostream>
#include <string>
using namespace std;

int main() {
    int n;
    string text;
    cin >> n >> text;
    long long total = 0;
    for (int gap = 1; gap < n; gap++) {
        int r = 0;
        while (r < gap && gap + r < n && text[gap - r - 1] != text[gap + r]) r++;
        total += r;
    }
    cout << total << '\n';
}
