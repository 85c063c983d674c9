#include <bits/stdc++.h>
using namespace std;

int main() {
    string wanted, line;
    getline(cin, wanted);
    getline(cin, line);
    for (char& c : line) c = tolower(c);
    size_t at = line.find(wanted);
    // When there is no such place, find gives npos.
    while (at != string::npos) {
        cout << at << "\n";
        at = line.find(wanted, at + 1);
    }
}
