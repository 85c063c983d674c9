// Mistake: counting matched pairs, but not good stretches that stand side by side.
#include <iostream>
#include <string>
using namespace std;

int parent[500001], top[500001], ending[500001];
long long total[500001];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    string brackets;
    cin >> n >> brackets;
    for (int node = 2; node <= n; node++) cin >> parent[node];
    long long result = 0;
    for (int node = 1; node <= n; node++) {
        int partner = top[parent[node]];
        if (brackets[node - 1] == '(') {
            top[node] = node;
        } else if (partner != 0) {
            int before = parent[partner];
            top[node] = top[before];
            ending[node] = 1;
        }
        total[node] = total[parent[node]] + ending[node];
        result ^= node * total[node];
    }
    cout << result << '\n';
}
