#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> minutes(n);
    for (int& one : minutes) cin >> one;
    sort(minutes.begin(), minutes.end());
    long long now = 0, waited = 0;
    for (int one : minutes) {
        waited += now;
        now += one;
    }
    cout << waited << "\n";
}
