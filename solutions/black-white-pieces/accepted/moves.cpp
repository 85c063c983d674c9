// Idea: two moves turn k white and k black pieces into k-1 of each, with a finished pair behind
// them. That stops at k = 4, which has an ending of its own.
// Cost: 2n-3 moves of O(n) each.
#include <iostream>
#include <string>
#include <utility>
#include <vector>

// Where each move takes its pair from, counting from 0. The pair always goes into the gap.
std::vector<int> sources(int n) {
    std::vector<int> places;
    for (int k = n; k > 4; k--) places.insert(places.end(), {k - 1, 2 * k - 2});
    places.insert(places.end(), {3, 7, 1, 6, 0});
    return places;
}

int main() {
    int n;
    std::cin >> n;
    std::string row = std::string(n, 'o') + std::string(n, '*') + "--";
    std::cout << row << '\n';
    for (int source : sources(n)) {
        int gap = row.find('-');
        for (int i : {0, 1}) std::swap(row[source + i], row[gap + i]);
        std::cout << row << '\n';
    }
}
