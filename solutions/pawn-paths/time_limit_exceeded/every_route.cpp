// Mistake: counting the routes one by one.
#include <cstdlib>
#include <iostream>

int n, m, x, y;

long long onwards(int i, int j) {
    if (i > n || j > m || (i == x && j == y) || std::abs((i - x) * (j - y)) == 2) return 0;
    return i == n && j == m ? 1 : onwards(i + 1, j) + onwards(i, j + 1);
}

int main() {
    std::cin >> n >> m >> x >> y;
    std::cout << onwards(0, 0) << '\n';
}
