#include <bits/stdc++.h>
using namespace std;

bool is_balanced(const string& text) {
    stack<char> open;
    for (char c : text) {
        if (c == '(' || c == '[') open.push(c);
        else if (!open.empty() && open.top() == (c == ')' ? '(' : '[')) open.pop();
        else return false;
    }
    return open.empty();
}

int main() {
    string text;
    cin >> text;
    cout << (is_balanced(text) ? "yes" : "no") << "\n";
}
