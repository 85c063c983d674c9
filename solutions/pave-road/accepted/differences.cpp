// Idea: a section shares the days of the one before it, and needs new days only for what it is
// deeper.
// Cost: O(n).
#include <algorithm>
#include <iostream>

int main() {
    int n, days = 0, previous = 0;
    std::cin >> n;
    for (int i = 0; i < n; i++) {
        int depth;
        std::cin >> depth;
        days += std::max(depth - previous, 0);
        previous = depth;
    }
    std::cout << days << '\n';
}
