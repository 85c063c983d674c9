// Mistake: choosing the largest coefficient with its sign, so that 0 beats a negative one.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <iostream>
#include <vector>
using namespace std;

const double TINY = 1e-6;  // rounding leaves specks where there should be 0

int main() {
    int n;
    cin >> n;
    vector<vector<double>> rows(n, vector<double>(n + 1));
    for (vector<double>& row : rows)
        for (double& value : row) cin >> value;
    for (int k = 0; k < n; k++) {
        int best = k;
        for (int i = k; i < n; i++)
            if (rows[i][k] > rows[best][k]) best = i;
        swap(rows[k], rows[best]);
        if (fabs(rows[k][k]) < TINY) {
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
