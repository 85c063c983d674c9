// Mistake: testing the numbers of each range anew.
#include <iostream>

bool is_prime(int number) {
    for (int divisor = 2; divisor * divisor <= number; divisor++)
        if (number % divisor == 0) return false;
    return number > 1;
}

int main() {
    int n, m, low, high;
    std::cin >> n >> m;
    while (std::cin >> low >> high) {
        int primes = 0;
        if (low < 1 || high > m) {
            std::cout << "Crossing the line\n";
            continue;
        }
        for (int x = low; x <= high; x++) primes += is_prime(x);
        std::cout << primes << '\n';
    }
}
