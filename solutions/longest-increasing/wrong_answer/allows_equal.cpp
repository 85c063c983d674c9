// Mistake: upper_bound lets equal values follow one another.
#include <algorithm>
#include <iostream>
#include <vector>

std::vector<int> lengths_ending_at(const std::vector<int>& values) {
    std::vector<int> tails, lengths;
    for (int value : values) {
        size_t smaller = std::upper_bound(tails.begin(), tails.end(), value) - tails.begin();
        if (smaller == tails.size()) tails.push_back(value);
        else tails[smaller] = value;
        lengths.push_back(smaller + 1);
    }
    return lengths;
}

std::vector<int> longest_choice(const std::vector<int>& values) {
    std::vector<int> lengths = lengths_ending_at(values);
    int wanted = *std::max_element(lengths.begin(), lengths.end());
    std::vector<int> positions(wanted);
    for (int position = values.size() - 1; wanted > 0; position--)
        if (lengths[position] == wanted) positions[--wanted] = position;
    return positions;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int n;
    std::cin >> n;
    std::vector<int> values(n);
    for (int& value : values) std::cin >> value;
    std::vector<int> positions = longest_choice(values);
    int count = positions.size();
    std::cout << count << '\n';
    for (int i = 0; i < count; i++) std::cout << positions[i] << (i + 1 < count ? ' ' : '\n');
}
