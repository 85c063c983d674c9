// Mistake: stepping n times.
#include <iostream>

int main() {
    long long n;
    std::cin >> n;
    int a = 0, b = 1;
    while (n--) {
        int next = (a + b) % 1000000007;
        a = b;
        b = next;
    }
    std::cout << a << '\n';
}
