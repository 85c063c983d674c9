#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<vector<double>> rows(n, vector<double>(n + 1));
    for (vector<double>& row : rows)
        for (double& value : row) cin >> value;
    for (int k = 0; k < n; k++) {
        for (int i = k + 1; i < n; i++)
            if (fabs(rows[i][k]) > fabs(rows[k][k])) swap(rows[i], rows[k]);
        double pivot = rows[k][k];
        if (fabs(pivot) < 1e-6) {
            cout << "no single solution\n";
            return 0;
        }
        for (double& value : rows[k]) value /= pivot;
        for (int i = 0; i < n; i++) {
            double times = i == k ? 0 : rows[i][k];
            for (int j = 0; j <= n; j++) rows[i][j] -= times * rows[k][j];
        }
    }
    cout << fixed << setprecision(2);
    for (vector<double>& row : rows) cout << (fabs(row[n]) < 0.005 ? 0.0 : row[n]) << "\n";
}
