// Idea: move both notes from the top left in step. The state is their two rows, which must differ.
// Cost: O((m + n) m^2).
#include <algorithm>
#include <iostream>
using namespace std;

// Rows and columns count from 1, and k is their sum. States that cannot be stay 0.
int score[51][51], best[101][51][51];

int main() {
    int m, n;
    cin >> m >> n;
    for (int i = 1; i <= m; i++)
        for (int j = 1; j <= n; j++) cin >> score[i][j];
    for (int k = 3; k < m + n; k++) {
        for (int i = max(1, k - n); i <= m; i++) {
            for (int j = i + 1; j <= min(m, k - 1); j++) {
                int earlier = max(max(best[k - 1][i][j], best[k - 1][i - 1][j]),
                                  max(best[k - 1][i][j - 1], best[k - 1][i - 1][j - 1]));
                best[k][i][j] = earlier + score[i][k - i] + score[j][k - j];
            }
        }
    }
    cout << best[m + n - 1][m - 1][m] << '\n';
}
