// Idea: find the value from the left, and then take the new digits off it from the right.
// Cost: one step for each digit.
#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

int main() {
    const string DIGITS = "0123456789ABCDEF";
    int from, to, value = 0;
    string number, result;
    cin >> from >> number >> to;
    for (char digit : number) value = value * from + DIGITS.find(digit);
    for (; value > 0; value /= to) result = DIGITS[value % to] + result;
    cout << result << '\n';
}
