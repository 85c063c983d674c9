// Mistake: sorting all the known scores after each announcement.
#include <algorithm>
#include <iostream>
using namespace std;

int scores[100000];

int main() {
    int n, percent;
    cin >> n >> percent;
    for (int known = 1; known <= n; known++) {
        cin >> scores[known - 1];
        sort(scores, scores + known);
        cout << scores[known - max(1, known * percent / 100)] << (known < n ? ' ' : '\n');
    }
}
