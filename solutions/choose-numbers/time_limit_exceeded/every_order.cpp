// Mistake: trying the chosen numbers in every order, and dividing afterwards.
#include <iostream>

int n, k, numbers[20];
bool is_used[20];

long long ways(int wanted, int total) {
    if (wanted == 0) {
        for (int divisor = 2; divisor * divisor <= total; divisor++)
            if (total % divisor == 0) return 0;
        return total > 1;
    }
    long long count = 0;
    for (int i = 0; i < n; i++)
        if (!is_used[i]) {
            is_used[i] = true;
            count += ways(wanted - 1, total + numbers[i]);
            is_used[i] = false;
        }
    return count;
}

int main() {
    std::cin >> n >> k;
    for (int i = 0; i < n; i++) std::cin >> numbers[i];
    long long count = ways(k, 0);
    for (int i = 2; i <= k; i++) count /= i;
    std::cout << count << '\n';
}
