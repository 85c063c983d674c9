// Idea: best[t] is the greatest value within time t, from the herbs seen so far. A herb updates it
// from the top down, so that it builds only on choices that do not hold it yet.
// Cost: O(M * T) time, O(T) memory.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int budget, count;
    std::cin >> budget >> count;
    std::vector<int> best(budget + 1);
    while (count--) {
        int time, value;
        std::cin >> time >> value;
        for (int t = budget; t >= time; t--) best[t] = std::max(best[t], best[t - time] + value);
    }
    std::cout << best[budget] << '\n';
}
