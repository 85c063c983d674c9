// Mistake: looking through each window, or sorting it.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int n, width;
    std::cin >> n >> width;
    std::vector<int> scores(n);
    for (int& score : scores) std::cin >> score;
    for (int first = 0; first + width <= n; first++) {
        std::vector<int> window(scores.begin() + first, scores.begin() + first + width);
        std::sort(window.begin(), window.end());
        std::cout << window[0] << '\n';
    }
}
