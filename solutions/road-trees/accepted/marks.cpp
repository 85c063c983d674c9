// Idea: keep a mark for each tree, and clear the marks of each range. Clearing one twice does no
// harm.
// Cost: O(l * m).
#include <iostream>
#include <utility>
#include <vector>

int main() {
    int length, m;
    std::cin >> length >> m;
    std::vector<int> standing(length + 1, 1);
    for (int i = 0; i < m; i++) {
        int first, last;
        std::cin >> first >> last;
        if (first > last) std::swap(first, last);  // the contest allowed either order
        for (int position = first; position <= last; position++) standing[position] = 0;
    }
    int trees = 0;
    for (int mark : standing) trees += mark;
    std::cout << trees << '\n';
}
