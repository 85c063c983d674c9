// Idea: make no moves. Each row is a known pattern for the unsorted part, followed by the finished
// pairs. Cost: O(n^2), the size of the output.
#include <iostream>
#include <string>

using std::string;

string finished(int pairs) { return pairs ? "o*" + finished(pairs - 1) : ""; }

int main() {
    int n;
    std::cin >> n;
    for (int k = n; k >= 4; k--) {
        std::cout << string(k, 'o') << string(k, '*') << "--" << finished(n - k) << '\n';
        std::cout << string(k - 1, 'o') << "--" << string(k - 1, '*') << finished(n - k + 1) << '\n';
    }
    for (string ending : {"ooo*o**--*", "o--*o**oo*", "o*o*o*--o*", "--o*o*o*o*"})
        std::cout << ending << finished(n - 4) << '\n';
}
