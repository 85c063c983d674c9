#include <bits/stdc++.h>
using namespace std;

vector<int> parent;

int root_of(int x) { return parent[x] == x ? x : parent[x] = root_of(parent[x]); }

void join(int a, int b) {
    int root = root_of(a);
    parent[root] = root_of(b);
}

int main() {
    int n, m;
    cin >> n >> m;
    // Item x + n stands for the opposite of x.
    for (int x = 0; x <= 2 * n; x++) parent.push_back(x);
    while (m--) {
        int a, b;
        cin >> a >> b;
        bool is_possible = root_of(a) != root_of(b);
        if (is_possible) {
            join(a, b + n);
            join(a + n, b);
        }
        cout << (is_possible ? "yes" : "no") << "\n";
    }
}
