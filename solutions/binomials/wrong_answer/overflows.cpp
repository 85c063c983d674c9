// Mistake: keeping the whole coefficients, which pass 64 bits in row 68.
#include <iostream>

const int MOST = 2000;
unsigned long long pascal[MOST + 1][MOST + 1];
int counts[MOST + 1][MOST + 1];  // the answer to each question

int main() {
    int t, k;
    std::cin >> t >> k;
    for (int i = 0; i <= MOST; i++) pascal[i][0] = 1;
    for (int i = 1; i <= MOST; i++) {
        int in_row = 0;
        for (int j = 1; j <= MOST; j++) {
            pascal[i][j] = pascal[i - 1][j - 1] + pascal[i - 1][j];
            if (j <= i && pascal[i][j] % k == 0) in_row++;
            counts[i][j] = counts[i - 1][j] + in_row;
        }
    }
    while (t--) {
        int n, m;
        std::cin >> n >> m;
        std::cout << counts[n][m] << '\n';
    }
}
