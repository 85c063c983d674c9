// Mistake: comparing a pivot with exactly 0, though rounding leaves a speck.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<vector<double>> rows(n, vector<double>(n + 1));
    for (vector<double>& row : rows)
        for (double& value : row) cin >> value;
    for (int k = 0; k < n; k++) {
        int best = k;
        for (int i = k; i < n; i++)
            if (fabs(rows[i][k]) > fabs(rows[best][k])) best = i;
        swap(rows[k], rows[best]);
        if (rows[k][k] == 0) {
            printf("No Solution\n");
            return 0;
        }
        for (int i = 0; i < n; i++) {
            if (i == k) continue;
            double times = rows[i][k] / rows[k][k];
            for (int j = k; j <= n; j++) rows[i][j] -= times * rows[k][j];
        }
    }
    for (int k = 0; k < n; k++) printf("%.2f\n", rows[k][n] / rows[k][k]);
}
