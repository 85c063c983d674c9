// Idea: backtracking. Choose positions in rising order, so that each set is met once, and test its
// sum by trial division.
// Cost: the number of ways, times the square root of a sum at worst.
#include <iostream>
#include <vector>

bool is_prime(int number) {
    for (int divisor = 2; divisor * divisor <= number; divisor++)
        if (number % divisor == 0) return false;
    return number > 1;
}

int ways(const std::vector<int>& numbers, int start, int wanted, int total) {
    if (wanted == 0) return is_prime(total) ? 1 : 0;
    int count = 0;
    for (int i = start; i + wanted <= int(numbers.size()); i++)  // leaves enough for the rest
        count += ways(numbers, i + 1, wanted - 1, total + numbers[i]);
    return count;
}

int main() {
    int n, k;
    std::cin >> n >> k;
    std::vector<int> numbers(n);
    for (int& number : numbers) std::cin >> number;
    std::cout << ways(numbers, 0, k, 0) << '\n';
}
