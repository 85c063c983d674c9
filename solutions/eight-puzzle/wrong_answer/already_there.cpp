// Mistake: not noticing that the position is the goal already.
#include <algorithm>
#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;

const int DOWN[] = {-1, 1, 0, 0}, ACROSS[] = {0, 0, -1, 1};

int fewest_moves(string start, string goal) {
    vector<string> layers[2] = {{start}, {goal}};
    set<string> seen[2] = {{start}, {goal}};
    for (int moves = 1;; moves++) {
        int side = moves % 2;
        vector<string> next;
        for (const string& board : layers[side]) {
            int gap = board.find('0');
            for (int way = 0; way < 4; way++) {
                int i = gap / 3 + DOWN[way], j = gap % 3 + ACROSS[way];
                if (i < 0 || i > 2 || j < 0 || j > 2) continue;
                string after = board;
                swap(after[gap], after[3 * i + j]);
                if (seen[1 - side].count(after)) return moves;
                if (seen[side].insert(after).second) next.push_back(after);
            }
        }
        layers[side] = next;
    }
}

int main() {
    string start;
    cin >> start;
    cout << fewest_moves(start, "123804765") << '\n';
}
