// Mistake: copies an earlier count without cutting it at the end of the known match.
#include <iostream>
#include <string>
#include <vector>

std::vector<int> match_lengths(const std::string& text) {
    int n = text.size(), left = 0, right = 0;
    std::vector<int> z(n);
    z[0] = n;
    for (int i = 1; i < n; i++) {
        if (i < right) z[i] = z[i - left];
        while (i + z[i] < n && text[z[i]] == text[i + z[i]]) z[i]++;
        if (i + z[i] > right) left = i, right = i + z[i];
    }
    return z;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::string text;
    std::cin >> text;
    std::vector<int> z = match_lengths(text);
    for (size_t i = 0; i < z.size(); i++) std::cout << z[i] << (i + 1 < z.size() ? ' ' : '\n');
}
