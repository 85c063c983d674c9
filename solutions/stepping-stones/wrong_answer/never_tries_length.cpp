// Mistake: searches only below L.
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
    int possible = 1, impossible = length;
    while (impossible - possible > 1) {
        int gap = possible + (impossible - possible) / 2;
        if (removals_for(gap, stones, length) <= allowed) possible = gap;
        else impossible = gap;
    }
    return possible;
}

int main() {
    int length, count, allowed;
    std::cin >> length >> count >> allowed;
    std::vector<int> stones(count);
    for (int& stone : stones) std::cin >> stone;
    std::cout << widest_gap(stones, length, allowed) << '\n';
}
