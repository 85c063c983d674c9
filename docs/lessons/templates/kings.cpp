#include <bits/stdc++.h>
using namespace std;

const int MODULUS = 1000000007;

int main() {
    int rows, columns;
    cin >> rows >> columns;
    vector<int> legal;
    for (int mask = 0; mask < (1 << columns); mask++)
        if ((mask & (mask << 1)) == 0) legal.push_back(mask);
    vector<vector<int>> ways(rows + 1, vector<int>(1 << columns));
    ways[0][0] = 1;
    for (int row = 1; row <= rows; row++)
        for (int mask : legal)
            for (int above : legal)
                if ((mask & (above | (above << 1) | (above >> 1))) == 0)
                    ways[row][mask] = (ways[row][mask] + ways[row - 1][above]) % MODULUS;
    int total = 0;
    for (int mask : legal) total = (total + ways[rows][mask]) % MODULUS;
    cout << total << "\n";
}
