// Mistake: working out the number of prizes with fractions, which can come out one too low.
#include <algorithm>
#include <iostream>
using namespace std;

int with_score[601];

int main() {
    int n, percent;
    cin >> n >> percent;
    for (int known = 1; known <= n; known++) {
        int score;
        cin >> score;
        with_score[score]++;
        int prizes = max(1, (int)(known * (percent / 100.0))), cutoff = 600;
        while (with_score[cutoff] < prizes) {
            prizes -= with_score[cutoff];
            cutoff--;
        }
        cout << cutoff << (known < n ? ' ' : '\n');
    }
}
