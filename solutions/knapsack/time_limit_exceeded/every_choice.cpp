// Mistake: searches through every choice.
#include <algorithm>
#include <iostream>

int count, times[100], values[100];

int best(int herb, int budget) {
    if (herb == count) return 0;
    int without = best(herb + 1, budget);
    if (times[herb] > budget) return without;
    return std::max(without, values[herb] + best(herb + 1, budget - times[herb]));
}

int main() {
    int budget;
    std::cin >> budget >> count;
    for (int i = 0; i < count; i++) std::cin >> times[i] >> values[i];
    std::cout << best(0, budget) << '\n';
}
