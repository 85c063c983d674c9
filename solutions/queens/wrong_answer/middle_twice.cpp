// Mistake: doubling the placements that start in the middle column too.
#include <iostream>
using namespace std;

int n, shown, placed[14];
bool in_column[14], on_sum[27], on_difference[27];

int ways(int row) {
    if (row > n) {
        if (shown++ < 3)
            for (int i = 1; i <= n; i++) cout << placed[i] << (i < n ? ' ' : '\n');
        return 1;
    }
    int found = 0, from_column[14] = {};
    for (int column = 1; column <= n; column++) {
        int sum = row + column, difference = row - column + n, mirror = n + 1 - column;
        if (in_column[column] || on_sum[sum] || on_difference[difference]) continue;
        if (row == 1 && mirror < column && shown >= 3) {
            found += from_column[mirror];
            continue;
        }
        placed[row] = column;
        in_column[column] = on_sum[sum] = on_difference[difference] = true;
        from_column[column] = ways(row + 1);
        found += from_column[column] * (row == 1 && mirror == column ? 2 : 1);
        in_column[column] = on_sum[sum] = on_difference[difference] = false;
    }
    return found;
}

int main() {
    cin >> n;
    int found = ways(1);
    cout << found << '\n';
}
