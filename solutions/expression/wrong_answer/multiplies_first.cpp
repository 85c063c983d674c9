// Mistake: multiplying in `int` before taking the number's remainder.
#include <iostream>
#include <vector>

const int MODULUS = 10000;

int main() {
    int number;
    char symbol;
    std::cin >> number;
    std::vector<int> terms = {number % MODULUS};  // a vector's back serves as a stack's top
    while (std::cin >> symbol >> number) {
        if (symbol == '+')
            terms.push_back(number);
        else
            terms.back() = terms.back() * number % MODULUS;
    }
    int total = 0;
    for (int term : terms) total = (total + term) % MODULUS;
    std::cout << total << '\n';
}
