// Idea: a table over the prefixes of both strings. The last step deletes a letter, inserts one, or
// pairs the two last letters.
// Cost: O(|A| * |B|) time, and two rows of memory.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

int main() {
    std::string a, b;
    std::cin >> a >> b;
    int n = a.size(), m = b.size();
    std::vector<int> above(m + 1), row(m + 1);
    for (int j = 0; j <= m; j++) above[j] = j;
    for (int i = 1; i <= n; i++) {
        row[0] = i;
        for (int j = 1; j <= m; j++) {
            int paired = above[j - 1] + (a[i - 1] != b[j - 1]);
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, paired});
        }
        above = row;
    }
    std::cout << above[m] << '\n';
}
