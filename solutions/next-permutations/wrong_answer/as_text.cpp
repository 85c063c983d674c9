// Mistake: comparing the numbers as text, which puts 10 before 9.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int n, steps;
    cin >> n >> steps;
    vector<string> order(n);
    for (string& number : order) cin >> number;
    while (steps--) next_permutation(order.begin(), order.end());
    for (int i = 0; i < n; i++) cout << order[i] << (i + 1 < n ? ' ' : '\n');
}
