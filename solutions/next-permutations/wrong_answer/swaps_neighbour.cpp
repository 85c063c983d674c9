// Mistake: swapping with the tail's largest number, and not with the smallest that is larger.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, steps;
    cin >> n >> steps;
    vector<int> order(n);
    for (int& number : order) cin >> number;
    while (steps--) {
        int place = n - 2;
        while (place > 0 && order[place] > order[place + 1]) place--;
        swap(order[place], order[place + 1]);
        sort(order.begin() + place + 1, order.end());
    }
    for (int i = 0; i < n; i++) cout << order[i] << (i + 1 < n ? ' ' : '\n');
}
