// Mistake: stops when one number is left, without guessing it.
#include <iostream>

int ask(int guess) {
    std::cout << guess << std::endl;  // endl flushes
    int reply = 0;
    std::cin >> reply;
    return reply;
}

int main() {
    int low = 1, high = 1000000000;
    while (low < high) {
        int middle = low + (high - low) / 2, reply = ask(middle);
        if (reply == 0) break;
        if (reply < 0) low = middle + 1;
        else high = middle - 1;
    }
}
