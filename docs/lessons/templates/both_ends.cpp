#include <bits/stdc++.h>
using namespace std;

int main() {
    string start, goal;
    cin >> start >> goal;
    vector<string> layer[2] = {{start}, {goal}};
    set<string> seen[2] = {{start}, {goal}};
    int steps = 0;
    for (bool has_met = start == goal; !has_met; steps++) {
        int side = steps % 2;
        vector<string> fresh;
        for (const string& word : layer[side]) {
            for (int i = 0; i + 1 < (int)word.size(); i++) {
                string after = word;
                swap(after[i], after[i + 1]);
                if (seen[side].insert(after).second) fresh.push_back(after);
                if (seen[1 - side].count(after)) has_met = true;
            }
        }
        layer[side] = fresh;
    }
    cout << steps << "\n";
}
