// Idea: always join the two smallest piles, as Huffman's code does. A heap keeps them at hand.
// Cost: O(n log n).
#include <functional>
#include <iostream>
#include <queue>
#include <vector>

long long least_cost(const std::vector<int>& sizes) {
    std::priority_queue<int, std::vector<int>, std::greater<int>> heap(sizes.begin(), sizes.end());
    long long cost = 0;
    while (heap.size() > 1) {
        int smallest = heap.top();
        heap.pop();
        int joined = smallest + heap.top();
        heap.pop();
        cost += joined;
        heap.push(joined);
    }
    return cost;
}

int main() {
    int n;
    std::cin >> n;
    std::vector<int> sizes(n);
    for (int& size : sizes) std::cin >> size;
    std::cout << least_cost(sizes) << '\n';
}
