// Idea: a monotonic queue. A score is of no more use once a later one is as low, so those that are
// left rise, and the oldest is the minimum.
// Cost: O(N).
#include <deque>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int n, width;
    std::cin >> n >> width;
    std::vector<int> scores(n);
    std::deque<int> hopefuls;  // positions
    for (int i = 0; i < n; i++) {
        std::cin >> scores[i];
        while (!hopefuls.empty() && scores[hopefuls.back()] >= scores[i]) hopefuls.pop_back();
        hopefuls.push_back(i);
        if (hopefuls.front() == i - width) hopefuls.pop_front();
        if (i >= width - 1) std::cout << scores[hopefuls.front()] << '\n';
    }
}
