// Mistake: forgetting the one large prime that may be left of b1.
#include <algorithm>
#include <iostream>
#include <vector>

const int ROOT = 44722;  // its square is past 2 * 10^9

std::vector<int> primes_below(int limit) {
    std::vector<bool> is_crossed(limit);
    std::vector<int> primes;
    for (int p = 2; p < limit; p++) {
        if (is_crossed[p]) continue;
        primes.push_back(p);
        for (int multiple = 2 * p; multiple < limit; multiple += p) is_crossed[multiple] = true;
    }
    return primes;
}

std::vector<int> prime_factors(int number, const std::vector<int>& primes) {
    std::vector<int> factors;
    for (int p : primes) {
        if (p * p > number) break;
        if (number % p == 0) factors.push_back(p);
        while (number % p == 0) number /= p;
    }
    return factors;
}

int exponent(int number, int p) {
    int times = 0;
    for (; number % p == 0; number /= p) times++;
    return times;
}

int solutions(int a0, int a1, int b0, int b1, const std::vector<int>& primes) {
    if (b1 % a1 != 0) return 0;
    int count = 1;
    for (int p : prime_factors(b1, primes)) {
        int choices = 0;
        for (int k = 0; k <= exponent(b1, p); k++)
            if (std::min(k, exponent(a0, p)) == exponent(a1, p) &&
                std::max(k, exponent(b0, p)) == exponent(b1, p))
                choices++;
        count *= choices;
    }
    return count;
}

int main() {
    std::vector<int> primes = primes_below(ROOT);
    int n;
    std::cin >> n;
    while (n--) {
        int a0, a1, b0, b1;
        std::cin >> a0 >> a1 >> b0 >> b1;
        std::cout << solutions(a0, a1, b0, b1, primes) << '\n';
    }
}
