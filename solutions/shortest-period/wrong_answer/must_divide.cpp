// Mistake: demanding that the period divides L.
#include <iostream>
#include <string>
#include <vector>

int main() {
    int length;
    std::string text;
    std::cin >> length >> text;
    std::vector<int> border(length);  // for each prefix, the length of its longest border
    for (int i = 1; i < length; i++) {
        int k = border[i - 1];
        while (k > 0 && text[i] != text[k]) k = border[k - 1];
        if (text[i] == text[k]) k++;
        border[i] = k;
    }
    int period = length - border[length - 1];
    std::cout << (length % period == 0 ? period : length) << '\n';
}
