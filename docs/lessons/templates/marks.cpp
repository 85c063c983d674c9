#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> times(1001);
    for (int i = 0; i < n; i++) {
        int value;
        cin >> value;
        times[value]++;
    }
    for (int value = 0; value <= 1000; value++)
        if (times[value] > 0) cout << value << " " << times[value] << "\n";
}
