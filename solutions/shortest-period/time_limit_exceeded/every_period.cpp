// Mistake: trying each p letter by letter.
#include <iostream>
#include <string>

int main() {
    int length, period = 1;
    std::string text;
    std::cin >> length >> text;
    for (int i = 1; i < length; i++)
        if (i >= period && text[i] != text[i - period]) i = period++;
    std::cout << period << '\n';
}
