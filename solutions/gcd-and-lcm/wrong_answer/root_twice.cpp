// Mistake: counting the square root of b1 twice, when trying divisors in pairs.
#include <iostream>

int gcd(int a, int b) { return b == 0 ? a : gcd(b, a % b); }

int main() {
    int n, a0, a1, b0, b1;
    std::cin >> n;
    while (std::cin >> a0 >> a1 >> b0 >> b1) {
        auto fits = [&](int x) { return gcd(x, a0) == a1 && x / gcd(x, b0) == b1 / b0; };
        int count = 0;
        for (int d = 1; 1LL * d * d <= b1; d++)
            if (b1 % d == 0) count += fits(d) + fits(b1 / d);
        std::cout << count << '\n';
    }
}
