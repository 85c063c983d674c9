// Mistake: searching only from the first unknown, though it may not reach the others.
#include <iostream>
#include <vector>
using namespace std;

struct Condition {
    int c, d, y;
};

int main() {
    int n, m;
    cin >> n >> m;
    vector<Condition> conditions(m);
    for (Condition& one : conditions) cin >> one.c >> one.d >> one.y;
    vector<long long> x(n + 1, 1000000000);
    x[1] = 0;
    bool is_changed = true;
    for (int pass = 1; pass <= n && is_changed; pass++) {
        is_changed = false;
        for (const Condition& one : conditions) {
            if (x[one.d] < 1000000000 && x[one.c] > x[one.d] + one.y) {
                x[one.c] = x[one.d] + one.y;
                is_changed = true;
            }
        }
    }
    if (is_changed) cout << "NO\n";
    else for (int i = 1; i <= n; i++) cout << x[i] << (i < n ? ' ' : '\n');
}
