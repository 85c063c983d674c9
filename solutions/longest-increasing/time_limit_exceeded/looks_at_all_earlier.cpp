// Mistake: looks at every earlier element.
#include <algorithm>
#include <iostream>
#include <vector>

std::vector<int> lengths_ending_at(const std::vector<int>& values) {
    std::vector<int> lengths(values.size(), 1);
    for (size_t i = 0; i < values.size(); i++)
        for (size_t j = 0; j < i; j++)
            if (values[j] < values[i]) lengths[i] = std::max(lengths[i], lengths[j] + 1);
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
