// Mistake: looping over each range.
#include <iostream>
#include <vector>

int main() {
    int n, m, kind, x, y;
    std::cin >> n >> m;
    std::vector<long long> values(n + 1);
    for (int i = 1; i <= n; i++) std::cin >> values[i];
    while (std::cin >> kind >> x >> y) {
        long long k = 0, total = 0;
        if (kind == 1) std::cin >> k;
        for (int i = x; i <= y; i++) total += values[i] += k;
        if (kind == 2) std::cout << total << '\n';
    }
}
