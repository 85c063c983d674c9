// Idea: a ring of left and right links, closed by a pupil 0. Those who leave are skipped at the
// end.
// Cost: O(N + M).
#include <iostream>
#include <string>
using namespace std;

int left_of[100001], right_of[100001];
bool gone[100001];

int main() {
    int n, m;
    cin >> n;
    left_of[0] = right_of[0] = 1;
    for (int pupil = 2; pupil <= n; pupil++) {
        int beside, side;
        cin >> beside >> side;
        int before = side == 1 ? beside : left_of[beside], after = right_of[before];
        left_of[pupil] = before;
        right_of[pupil] = after;
        right_of[before] = left_of[after] = pupil;
    }
    cin >> m;
    while (m--) {
        int pupil;
        cin >> pupil;
        gone[pupil] = true;
    }
    string gap = "";
    for (int pupil = right_of[0]; pupil != 0; pupil = right_of[pupil]) {
        if (gone[pupil]) continue;
        cout << gap << pupil;
        gap = " ";
    }
    cout << '\n';
}
