// Idea: keep the terms on a stack. A + starts a new one, and a * multiplies the newest. Only the
// last four digits of anything matter.
// Cost: O(n) for n characters.
#include <iostream>
#include <vector>

const int MODULUS = 10000;

int main() {
    int number;
    char symbol;
    std::cin >> number;
    std::vector<int> terms = {number % MODULUS};  // a vector's back serves as a stack's top
    while (std::cin >> symbol >> number) {
        number %= MODULUS;
        if (symbol == '+')
            terms.push_back(number);
        else
            terms.back() = terms.back() * number % MODULUS;
    }
    int total = 0;
    for (int term : terms) total = (total + term) % MODULUS;
    std::cout << total << '\n';
}
