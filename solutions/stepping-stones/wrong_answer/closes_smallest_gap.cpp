// Mistake: joins the smallest gap to its smaller neighbour, M times.
#include <iostream>
#include <set>
#include <utility>
#include <vector>

int main() {
    int length, count, allowed;
    std::cin >> length >> count >> allowed;
    std::vector<int> at(count + 2, length), before(count + 2), after(count + 2);
    at[0] = 0;
    for (int i = 1; i <= count; i++) std::cin >> at[i];
    std::set<std::pair<int, int>> gaps;  // each with the stone on its left
    auto gap = [&](int i) { return std::make_pair(at[after[i]] - at[i], i); };
    for (int i = 0; i <= count; i++) {
        after[i] = i + 1, before[i + 1] = i;
        gaps.insert(gap(i));
    }
    while (allowed--) {
        int left = gaps.begin()->second, right = after[left];
        bool left_goes = right > count || (left > 0 && gap(before[left]) < gap(right));
        int gone = left_goes ? left : right, previous = before[gone];
        gaps.erase(gap(gone)), gaps.erase(gap(previous));
        after[previous] = after[gone], before[after[gone]] = previous;
        gaps.insert(gap(previous));
    }
    std::cout << gaps.begin()->first << '\n';
}
