// Idea: build the trie. A word follows the nodes that are there, and adds those that are missing.
// Cost: one step for each letter.
#include <array>
#include <iostream>
#include <string>
#include <vector>

int main() {
    // For each node, its child for each letter. The root is node 0, so 0 can mean "none".
    std::vector<std::array<int, 26>> children(1);
    std::string word;
    while (std::cin >> word) {
        int node = 0;
        for (char letter : word) {
            if (children[node][letter - 'A'] == 0) {
                children[node][letter - 'A'] = children.size();
                children.push_back({});
            }
            node = children[node][letter - 'A'];
        }
    }
    std::cout << children.size() << '\n';
}
