// Idea: breadth-first search. Floors leave the queue nearest first, so the first way to each is a
// shortest.
// Cost: O(N).
#include <iostream>
#include <queue>
#include <vector>

int main() {
    int n, start, goal;
    std::cin >> n >> start >> goal;
    std::vector<int> jumps(n + 1), presses(n + 1, -1);
    for (int floor = 1; floor <= n; floor++) std::cin >> jumps[floor];
    std::queue<int> waiting;
    waiting.push(start);
    presses[start] = 0;
    while (!waiting.empty()) {
        int floor = waiting.front();
        waiting.pop();
        for (int target : {floor + jumps[floor], floor - jumps[floor]})
            if (1 <= target && target <= n && presses[target] == -1) {
                presses[target] = presses[floor] + 1;
                waiting.push(target);
            }
    }
    std::cout << presses[goal] << '\n';
}
