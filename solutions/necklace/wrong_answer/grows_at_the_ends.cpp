// Mistake: splitting a stretch only next to its ends.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<long long> labels(2 * n);
    for (int i = 0; i < n; i++) {
        std::cin >> labels[i];
        labels[n + i] = labels[i];
    }
    std::vector<std::vector<long long>> best(2 * n, std::vector<long long>(2 * n));
    for (int beads = 2; beads <= n; beads++)
        for (int i = 0, j = beads; j < 2 * n; i++, j++)
            for (int k = i + 1; k < j; k++) {
                if (k != i + 1 && k != j - 1) continue;
                long long last = labels[i] * labels[k] * labels[j];
                best[i][j] = std::max(best[i][j], best[i][k] + best[k][j] + last);
            }
    long long most = 0;
    for (int i = 0; i < n; i++) most = std::max(most, best[i][i + n]);
    std::cout << most << '\n';
}
