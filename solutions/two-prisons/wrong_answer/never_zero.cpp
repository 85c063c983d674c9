// Mistake: starting the search at 1, though there may be no clash at all.
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

vector<pair<int, int>> enemies[20001];
vector<int> colour;

bool paint(int a, int own, int limit) {
    if (colour[a] != 0) return colour[a] == own;
    colour[a] = own;
    for (pair<int, int> enemy : enemies[a])
        if (enemy.second > limit && !paint(enemy.first, -own, limit)) return false;
    return true;
}

bool can_part(int n, int limit) {
    colour.assign(n + 1, 0);
    for (int start = 1; start <= n; start++)
        if (colour[start] == 0 && !paint(start, 1, limit)) return false;
    return true;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, low = 1, high = 1000000000;
    cin >> n >> m;
    while (m--) {
        int a, b, strength;
        cin >> a >> b >> strength;
        enemies[a].push_back({b, strength});
        enemies[b].push_back({a, strength});
    }
    while (low < high) {
        int middle = (low + high) / 2;
        if (can_part(n, middle)) high = middle;
        else low = middle + 1;
    }
    cout << low << '\n';
}
