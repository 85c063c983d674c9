// Idea: from the bottom up, each number adds the better of the two sums below it.
// Cost: O(r^2).
#include <algorithm>
#include <iostream>
using namespace std;

int best[1000][1000];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int rows;
    cin >> rows;
    for (int i = 0; i < rows; i++)
        for (int j = 0; j <= i; j++) cin >> best[i][j];
    for (int i = rows - 2; i >= 0; i--)
        for (int j = 0; j <= i; j++) best[i][j] += max(best[i + 1][j], best[i + 1][j + 1]);
    cout << best[0][0] << '\n';
}
