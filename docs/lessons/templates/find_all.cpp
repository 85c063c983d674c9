#include <bits/stdc++.h>
using namespace std;

int main() {
    string wanted, line;
    getline(cin, wanted);
    getline(cin, line);
    for (char& c : line) c = tolower(c);
    size_t at = line.find(wanted);
    while (at != string::npos) {  // npos means "not found"
        cout << at << "\n";
        at = line.find(wanted, at + 1);
    }
}
