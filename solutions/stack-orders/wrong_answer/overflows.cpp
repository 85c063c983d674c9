// Mistake: multiplying in an int before dividing, which overflows though the answer fits.
#include <iostream>
using namespace std;

int main() {
    int n, ways[19] = {1};
    cin >> n;
    for (int size = 1; size <= n; size++) ways[size] = ways[size - 1] * (4 * size - 2) / (size + 1);
    cout << ways[n] << '\n';
}
