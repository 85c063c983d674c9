// Mistake: fills the table from short times to long ones, which takes a herb many times.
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
        for (int t = time; t <= budget; t++) best[t] = std::max(best[t], best[t - time] + value);
    }
    std::cout << best[budget] << '\n';
}
