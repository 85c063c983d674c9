// Idea: for each person, keep the best total of their team with them and without them. Go from the
// bottom up, in the reverse of a breadth-first order.
// Cost: O(n).
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<int> present(n + 1), absent(n + 1), boss(n + 1);
    std::vector<std::vector<int>> staff(n + 1);
    for (int person = 1; person <= n; person++) std::cin >> present[person];
    for (int i = 1; i < n; i++) {
        int person;
        std::cin >> person;
        std::cin >> boss[person];
        staff[boss[person]].push_back(person);
    }
    int head = 1;
    while (boss[head] != 0) head = boss[head];
    std::vector<int> order = {head};  // it grows as we go, like a queue
    for (int i = 0; i < int(order.size()); i++)
        for (int below : staff[order[i]]) order.push_back(below);
    std::reverse(order.begin(), order.end());
    for (int person : order)
        for (int below : staff[person]) {
            present[person] += absent[below];
            absent[person] += std::max(present[below], absent[below]);
        }
    std::cout << std::max(present[head], absent[head]) << '\n';
}
