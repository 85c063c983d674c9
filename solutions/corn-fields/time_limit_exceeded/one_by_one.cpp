// Mistake: counting the ways one at a time.
#include <iostream>

int rows, width, fertile[13][13], planted[13][13];

int ways(int i, int j) {
    if (j > width) return i == rows ? 1 : ways(i + 1, 1);
    int count = ways(i, j + 1);
    if (fertile[i][j] && !planted[i - 1][j] && !planted[i][j - 1]) {
        planted[i][j] = 1;
        count += ways(i, j + 1);
        planted[i][j] = 0;
    }
    return count % 100000000;
}

int main() {
    std::cin >> rows >> width;
    for (int i = 1; i <= rows; i++)
        for (int j = 1; j <= width; j++) std::cin >> fertile[i][j];
    std::cout << ways(1, 1) << '\n';
}
