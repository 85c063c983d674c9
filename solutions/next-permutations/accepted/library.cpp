// Idea: the library's next_permutation takes one step in dictionary order.
// Cost: O(N M) at most.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, steps;
    cin >> n >> steps;
    vector<int> order(n);
    for (int& number : order) cin >> number;
    while (steps--) next_permutation(order.begin(), order.end());
    for (int i = 0; i < n; i++) cout << order[i] << (i + 1 < n ? ' ' : '\n');
}
