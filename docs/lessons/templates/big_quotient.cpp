#include <bits/stdc++.h>
using namespace std;

int main() {
    string a;
    long long b, rest = 0;
    cin >> a >> b;
    vector<int> quotient;
    for (char digit : a) {
        long long part = rest * 10 + (digit - '0');
        quotient.push_back(part / b);
        rest = part % b;
    }
    int n = quotient.size(), first = 0;
    while (first + 1 < n && quotient[first] == 0) first++;
    for (int i = first; i < n; i++) cout << quotient[i];
    cout << "\n" << rest << "\n";
}
