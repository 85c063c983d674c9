// Idea: for each free cell, count the mines in the block of three by three around it.
// Cost: O(n m).
#include <iostream>
using namespace std;

char grid[102][102];  // rows and columns count from 1, so an empty border lies all round

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) cin >> grid[i][j];
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            int mines = 0;
            for (int a = i - 1; a <= i + 1; a++)
                for (int b = j - 1; b <= j + 1; b++) mines += grid[a][b] == '*';
            if (grid[i][j] == '*') cout << '*';
            else cout << mines;
        }
        cout << '\n';
    }
}
