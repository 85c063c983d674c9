// Idea: weigh the nine digits, and look the remainder up in a string of the eleven characters.
// Cost: one step for each character.
#include <iostream>
#include <string>
using namespace std;

int main() {
    string code;
    cin >> code;
    int total = 0, weight = 1;
    for (int i = 0; i < 12; i++) {
        if (code[i] == '-') continue;
        total += (code[i] - '0') * weight;
        weight++;
    }
    string mended = code;
    mended[12] = "0123456789X"[total % 11];
    cout << (mended == code ? "Right" : mended) << '\n';
}
