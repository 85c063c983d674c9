// Idea: with a space added at each end of both, a whole word is a plain match.
// Cost: O(length of the text).
#include <algorithm>
#include <cctype>
#include <iostream>
#include <string>
using namespace std;

string next_line_padded() {
    string line;
    getline(cin, line);
    if (!line.empty() && line.back() == '\r') line.pop_back();  // a line end from Windows
    for (char& c : line) c = tolower(c);
    return " " + line + " ";
}

int main() {
    string word = next_line_padded();
    string text = next_line_padded();
    int times = 0;
    for (size_t at = text.find(word); at != string::npos; at = text.find(word, at + 1)) times++;
    if (times == 0) cout << "-1\n";
    else cout << times << ' ' << text.find(word) << '\n';
}
