// Mistake: searching from each cell anew, without keeping any result.
#include <algorithm>
#include <iostream>
using namespace std;

const int DOWN[] = {-1, 1, 0, 0}, ACROSS[] = {0, 0, -1, 1};
int rows, columns, height[100][100];

int longest_from(int i, int j) {
    int best = 1;
    for (int way = 0; way < 4; way++) {
        int a = i + DOWN[way], b = j + ACROSS[way];
        if (0 <= a && a < rows && 0 <= b && b < columns && height[a][b] < height[i][j])
            best = max(best, longest_from(a, b) + 1);
    }
    return best;
}

int main() {
    cin >> rows >> columns;
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < columns; j++) cin >> height[i][j];
    int best = 0;
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < columns; j++) best = max(best, longest_from(i, j));
    cout << best << '\n';
}
