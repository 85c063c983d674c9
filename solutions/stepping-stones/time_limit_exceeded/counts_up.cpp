// Mistake: tries every gap in turn.
#include <iostream>
#include <vector>

int removals_for(int gap, const std::vector<int>& stones, int length) {
    int last = 0, removed = 0;
    for (int stone : stones) {
        if (stone - last >= gap && length - stone >= gap) last = stone;
        else removed++;
    }
    return removed;
}

int widest_gap(const std::vector<int>& stones, int length, int allowed) {
    int gap = 1;
    while (gap < length && removals_for(gap + 1, stones, length) <= allowed) gap++;
    return gap;
}

int main() {
    int length, count, allowed;
    std::cin >> length >> count >> allowed;
    std::vector<int> stones(count);
    for (int& stone : stones) std::cin >> stone;
    std::cout << widest_gap(stones, length, allowed) << '\n';
}
