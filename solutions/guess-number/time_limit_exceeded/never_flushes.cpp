// Mistake: printf keeps the guess in its buffer, so both sides wait.
#include <cstdio>

int ask(int guess) {
    std::printf("%d\n", guess);
    int reply = 0;
    return std::scanf("%d", &reply) == 1 ? reply : 0;
}

int main() {
    int low = 1, high = 1000000000;
    while (low <= high) {
        int middle = low + (high - low) / 2, reply = ask(middle);
        if (reply == 0) break;
        if (reply < 0) low = middle + 1;
        else high = middle - 1;
    }
}
