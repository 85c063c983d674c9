// Mistake: walking up to the root from every node.
#include <iostream>
#include <string>
using namespace std;

int parent[500001], ending[500001];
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
        int unmatched = 0;
        for (int v = node; v != 0 && unmatched >= 0; v = parent[v]) {
            unmatched += brackets[v - 1] == ')' ? 1 : -1;
            if (unmatched == 0) ending[node]++;
        }
        total[node] = total[parent[node]] + ending[node];
        result ^= node * total[node];
    }
    cout << result << '\n';
}
