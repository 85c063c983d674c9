#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    map<string, int> times;
    while (n--) {
        string word;
        cin >> word;
        // A new key starts at 0.
        times[word]++;
    }
    for (pair<string, int> entry : times) cout << entry.first << " " << entry.second << "\n";
}
