// Mistake: keeping n in an `int`.
#include <iostream>
#include <vector>

const long long MODULUS = 1000000007;
using Matrix = std::vector<std::vector<long long>>;

Matrix times(const Matrix& a, const Matrix& b) {
    Matrix c = {{0, 0}, {0, 0}};
    for (int i = 0; i < 2; i++)
        for (int j = 0; j < 2; j++) c[i][j] = (a[i][0] * b[0][j] + a[i][1] * b[1][j]) % MODULUS;
    return c;
}

int main() {
    int n;
    std::cin >> n;
    Matrix result = {{1, 0}, {0, 1}}, base = {{1, 1}, {1, 0}};
    for (; n > 0; n /= 2) {
        if (n % 2) result = times(result, base);
        base = times(base, base);
    }
    std::cout << result[1][0] << '\n';
}
