#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> parent(n + 1), top(n + 1), length(n + 1);
    for (int v = 2; v <= n; v++) cin >> parent[v];
    string keys;
    cin >> keys;
    for (int v = 1; v <= n; v++) {
        int last = top[parent[v]];
        if (keys[v - 1] == '<') {
            // What lies under the last letter was the top at that letter's parent.
            top[v] = top[parent[last]];
        } else {
            top[v] = v;
            length[v] = length[last] + 1;
        }
        cout << length[top[v]] << (v < n ? " " : "\n");
    }
}
