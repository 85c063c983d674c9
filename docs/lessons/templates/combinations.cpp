#include <bits/stdc++.h>
using namespace std;

int n, k;
vector<int> chosen;

void extend(int start) {
    if ((int)chosen.size() == k) {
        for (int i = 0; i < k; i++) cout << chosen[i] << (i + 1 < k ? " " : "\n");
        return;
    }
    for (int number = start; number <= n; number++) {
        chosen.push_back(number);
        extend(number + 1);
        chosen.pop_back();
    }
}

int main() {
    cin >> n >> k;
    extend(1);
}
