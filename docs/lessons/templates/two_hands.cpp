#include <bits/stdc++.h>
using namespace std;

const int NEVER = 1e9;

int main() {
    int keys, n;
    cin >> keys >> n;
    vector<vector<int>> best(keys + 1, vector<int>(keys + 1, NEVER));
    best[1][keys] = 0;
    while (n--) {
        int note;
        cin >> note;
        vector<vector<int>> after(keys + 1, vector<int>(keys + 1, NEVER));
        for (int i = 1; i <= keys; i++) {
            for (int j = 1; j <= keys; j++) {
                after[note][j] = min(after[note][j], best[i][j] + abs(note - i));
                after[i][note] = min(after[i][note], best[i][j] + abs(note - j));
            }
        }
        best = after;
    }
    int answer = NEVER;
    for (vector<int>& row : best) answer = min(answer, *min_element(row.begin(), row.end()));
    cout << answer << "\n";
}
