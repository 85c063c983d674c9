// Mistake: really making the swaps.
#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>

const int MODULUS = 99999997;

// Reads a row, and returns its positions from the shortest match to the tallest.
std::vector<int> positions_by_height(int n) {
    std::vector<int> heights(n), positions(n);
    for (int i = 0; i < n; i++) {
        std::cin >> heights[i];
        positions[i] = i;
    }
    auto is_shorter = [&](int i, int j) { return heights[i] < heights[j]; };
    std::sort(positions.begin(), positions.end(), is_shorter);
    return positions;
}

int marked_up_to(const std::vector<int>& tree, int i) {
    int count = 0;
    for (; i > 0; i -= i & -i) count += tree[i];
    return count;
}

void mark(std::vector<int>& tree, int i) {
    for (; i < int(tree.size()); i += i & -i) tree[i]++;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int n;
    std::cin >> n;
    std::vector<int> by_a = positions_by_height(n);
    std::vector<int> by_b = positions_by_height(n);
    std::vector<int> target(n), tree(n + 1);
    for (int rank = 0; rank < n; rank++) target[by_a[rank]] = by_b[rank] + 1;
    long long inversions = 0;
    for (int i = 0; i < n; i++) {
        for (int j = 1; j < n - i; j++)
            if (target[j - 1] > target[j]) {
                std::swap(target[j - 1], target[j]);
                inversions++;
            }
    }
    std::cout << inversions % MODULUS << '\n';
}
