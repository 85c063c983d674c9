#include <bits/stdc++.h>
using namespace std;

using Vector = vector<long long>;
using Matrix = vector<Vector>;

long long dot(const Vector& u, const Vector& v) {
    long long sum = 0;
    for (int i = 0; i < (int)u.size(); i++) sum += u[i] * v[i];
    return sum;
}

int main() {
    int n, m;
    cin >> n >> m;
    Matrix a(n, Vector(m)), transposed(m, Vector(n));
    for (Vector& row : a)
        for (long long& value : row) cin >> value;
    Vector x(m);
    for (long long& value : x) cin >> value;
    for (int i = 0; i < n; i++) cout << dot(a[i], x) << (i + 1 < n ? " " : "\n");
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) transposed[j][i] = a[i][j];
    for (Vector& row : transposed)
        for (int i = 0; i < n; i++) cout << row[i] << (i + 1 < n ? " " : "\n");
}
