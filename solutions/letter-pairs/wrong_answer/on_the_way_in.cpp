// Mistake: writing each letter down on arrival, which goes wrong after a dead end.
#include <iostream>
#include <string>
using namespace std;

bool is_edge[128][128];
int degree[128];
string finished;

void walk(int here) {
    finished += (char)here;
    for (int there = 'A'; there <= 'z'; there++) {
        if (!is_edge[here][there]) continue;
        is_edge[here][there] = is_edge[there][here] = false;
        walk(there);
    }
}

int main() {
    int n, odd = 0, start = 0;
    cin >> n;
    for (int i = 0; i < n; i++) {
        string two;
        cin >> two;
        int a = two[0], b = two[1];
        is_edge[a][b] = is_edge[b][a] = true;
        degree[a]++;
        degree[b]++;
    }
    for (int letter = 'z'; letter >= 'A'; letter--) {
        odd += degree[letter] % 2;
        if (degree[letter] % 2 == 1 || (degree[letter] > 0 && odd == 0)) start = letter;
    }
    walk(start);
    cout << (odd <= 2 && (int)finished.size() == n + 1 ? finished : "No Solution") << '\n';
}
