// Idea: split by how many numbers come out before the 1; both parts are smaller problems.
// Cost: O(n^2).
#include <iostream>
using namespace std;

int main() {
    int n, ways[19] = {1};
    cin >> n;
    for (int size = 1; size <= n; size++)
        for (int before = 0; before < size; before++)
            ways[size] += ways[before] * ways[size - 1 - before];
    cout << ways[n] << '\n';
}
