// Mistake: working through the days one at a time.
#include <iostream>
#include <vector>

int main() {
    int n, days = 0;
    std::cin >> n;
    std::vector<int> depths(n);
    for (int& depth : depths) std::cin >> depth;
    for (;; days++) {
        int i = 0;
        while (i < n && depths[i] == 0) i++;
        if (i == n) break;
        while (i < n && depths[i] > 0) depths[i++]--;
    }
    std::cout << days << '\n';
}
