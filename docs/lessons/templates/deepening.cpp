#include <bits/stdc++.h>
using namespace std;

int goal;
vector<int> chain = {1};

bool dfs(int steps, int limit) {
    int last = chain.back();
    if (last == goal) return true;
    if (steps == limit) return false;
    for (int i = steps; i >= 0; i--) {
        if (last + chain[i] > goal) continue;
        chain.push_back(last + chain[i]);
        if (dfs(steps + 1, limit)) return true;
        chain.pop_back();
    }
    return false;
}

int main() {
    cin >> goal;
    int limit = 0;
    while (!dfs(0, limit)) limit++;
    cout << limit << "\n";
    for (int i = 0; i <= limit; i++) cout << chain[i] << (i < limit ? " " : "\n");
}
