// Mistake: sieving only with primes below the square root of m, though m may be a square.
#include <iostream>
#include <vector>

std::vector<bool> sieve(int limit) {
    std::vector<bool> is_prime(limit + 1, true);
    is_prime[0] = is_prime[1] = false;
    for (int p = 2; p * p < limit; p++)
        if (is_prime[p])
            for (int multiple = p * p; multiple <= limit; multiple += p) is_prime[multiple] = false;
    return is_prime;
}

int main() {
    int n, m;
    std::cin >> n >> m;
    std::vector<bool> is_prime = sieve(m);
    std::vector<int> up_to(m + 1);
    for (int x = 1; x <= m; x++) up_to[x] = up_to[x - 1] + is_prime[x];
    while (n--) {
        int low, high;
        std::cin >> low >> high;
        if (low < 1 || high > m)
            std::cout << "Crossing the line\n";
        else
            std::cout << up_to[high] - up_to[low - 1] << '\n';
    }
}
