#include <bits/stdc++.h>
using namespace std;

int main() {
    int room, operations;
    cin >> room >> operations;
    vector<int> cells(room);
    int left_top = -1, right_top = room;
    while (operations--) {
        int kind;
        char side;
        cin >> kind >> side;
        if (kind == 1) {
            int x;
            cin >> x;
            if (left_top + 1 == right_top) cout << "full\n";
            else if (side == 'L') cells[++left_top] = x;
            else cells[--right_top] = x;
        } else if (side == 'L' && left_top >= 0) {
            cout << cells[left_top--] << "\n";
        } else if (side == 'R' && right_top < room) {
            cout << cells[right_top++] << "\n";
        } else {
            cout << "empty\n";
        }
    }
}
