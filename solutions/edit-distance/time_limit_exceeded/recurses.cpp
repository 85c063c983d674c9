// Mistake: recursing with no table.
#include <algorithm>
#include <iostream>
#include <string>

std::string a, b;

int steps(int i, int j) {
    if (i == 0 || j == 0) return i + j;
    if (a[i - 1] == b[j - 1]) return steps(i - 1, j - 1);
    return 1 + std::min({steps(i - 1, j), steps(i, j - 1), steps(i - 1, j - 1)});
}

int main() {
    std::cin >> a >> b;
    std::cout << steps(a.size(), b.size()) << '\n';
}
