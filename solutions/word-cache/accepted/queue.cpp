// Idea: the memory is a queue, and a mark for each word says whether it is in there.
// Cost: O(N).
#include <iostream>
#include <queue>
#include <vector>

const int LARGEST_WORD = 1000;

int main() {
    int capacity, n, look_ups = 0;
    std::cin >> capacity >> n;
    std::queue<int> memory;
    std::vector<bool> is_stored(LARGEST_WORD + 1);
    for (int i = 0; i < n; i++) {
        int word;
        std::cin >> word;
        if (is_stored[word]) continue;
        look_ups++;
        memory.push(word);
        is_stored[word] = true;
        if (int(memory.size()) > capacity) {
            is_stored[memory.front()] = false;
            memory.pop();
        }
    }
    std::cout << look_ups << '\n';
}
