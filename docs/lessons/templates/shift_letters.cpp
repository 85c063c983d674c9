#include <bits/stdc++.h>
using namespace std;

int main() {
    string code, result;
    cin >> code;
    int shift = code.back() - '0';
    for (char c : code) {
        if ('a' <= c && c <= 'z') {
            int place = c - 'a';
            result += (char)('a' + (place + shift) % 26);
        }
    }
    cout << result + ":" + to_string(shift) << "\n";
}
