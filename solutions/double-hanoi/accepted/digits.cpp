// Idea: the smaller discs move away, the largest two move, and the smaller ones move back. So each
// further size doubles the count and adds 2.
// Cost: n steps on numbers of up to 61 digits.
#include <iostream>
#include <vector>

// The digits are stored with the units first.
void double_and_add(std::vector<int>& digits, int carry) {
    for (int& digit : digits) {
        int value = 2 * digit + carry;
        digit = value % 10;
        carry = value / 10;
    }
    if (carry > 0) digits.push_back(carry);
}

int main() {
    int sizes;
    std::cin >> sizes;
    std::vector<int> digits = {0};
    for (int i = 0; i < sizes; i++) double_and_add(digits, 2);
    for (int i = digits.size() - 1; i >= 0; i--) std::cout << digits[i];
    std::cout << '\n';
}
