#include <bits/stdc++.h>
using namespace std;

using Matrix = vector<vector<long long>>;
const long long MODULUS = 1000000007;

Matrix product(const Matrix& a, const Matrix& b) {
    int n = a.size();
    Matrix c(n, vector<long long>(n));
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            for (int k = 0; k < n; k++) c[i][j] = (c[i][j] + a[i][k] * b[k][j]) % MODULUS;
    return c;
}

int main() {
    int n;
    long long exponent;
    cin >> n >> exponent;
    Matrix base(n, vector<long long>(n)), result = base;
    for (int i = 0; i < n; i++) {
        result[i][i] = 1;
        for (int j = 0; j < n; j++) cin >> base[i][j];
    }
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1) result = product(result, base);
        base = product(base, base);
    }
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) cout << result[i][j] << (j + 1 < n ? " " : "\n");
}
