#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    long long rows = 1, orders = 1;
    for (int place = 1; place <= k; place++) {
        rows *= n - place + 1;
        orders *= place;
    }
    cout << rows << " " << rows / orders << "\n";
}
