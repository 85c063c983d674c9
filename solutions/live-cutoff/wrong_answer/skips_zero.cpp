// Mistake: never letting the cutoff fall to 0.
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
        int prizes = max(1, known * percent / 100), cutoff = 600;
        while (cutoff > 1 && with_score[cutoff] < prizes) {
            prizes -= with_score[cutoff];
            cutoff--;
        }
        cout << cutoff << (known < n ? ' ' : '\n');
    }
}
