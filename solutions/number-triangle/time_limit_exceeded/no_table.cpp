// Mistake: searching both steps by recursion, without keeping any result.
#include <algorithm>
#include <iostream>
using namespace std;

int rows, best[1000][1000];

int from(int i, int j) {
    return i == rows ? 0 : best[i][j] + max(from(i + 1, j), from(i + 1, j + 1));
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> rows;
    for (int i = 0; i < rows; i++)
        for (int j = 0; j <= i; j++) cin >> best[i][j];
    cout << from(0, 0) << '\n';
}
