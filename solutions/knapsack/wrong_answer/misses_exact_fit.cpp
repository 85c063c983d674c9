// Mistake: takes a herb only if some time is left over, so none may fit exactly.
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
        for (int t = budget; t > time; t--) best[t] = std::max(best[t], best[t - time] + value);
    }
    std::cout << best[budget] << '\n';
}
