#include <bits/stdc++.h>
using namespace std;

int n;
vector<int> order;
bool is_used[20];

void extend() {
    if ((int)order.size() == n) {
        for (int i = 0; i < n; i++) cout << order[i] << (i + 1 < n ? " " : "\n");
        return;
    }
    for (int x = 1; x <= n; x++) {
        if (is_used[x]) continue;
        // Prune here, as no later choice can mend a broken rule.
        if (!order.empty() && abs(order.back() - x) == 1) continue;
        is_used[x] = true;
        order.push_back(x);
        extend();
        order.pop_back();
        is_used[x] = false;
    }
}

int main() {
    cin >> n;
    extend();
}
