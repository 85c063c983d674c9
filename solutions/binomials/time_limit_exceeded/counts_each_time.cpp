// Mistake: counting the zeros anew for each question.
#include <algorithm>
#include <iostream>

int pascal[2001][2001];

int main() {
    int t, k, n, m;
    std::cin >> t >> k;
    for (int i = 0; i <= 2000; i++) {
        pascal[i][0] = 1;
        for (int j = 1; j <= i; j++) pascal[i][j] = (pascal[i - 1][j - 1] + pascal[i - 1][j]) % k;
    }
    while (std::cin >> n >> m) {
        int zeros = 0;
        for (int i = 0; i <= n; i++)
            for (int j = 0; j <= std::min(i, m); j++) zeros += pascal[i][j] == 0;
        std::cout << zeros << '\n';
    }
}
