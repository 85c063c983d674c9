// Mistake: recursing on stretches with no table.
#include <algorithm>
#include <iostream>

long long a[200];

long long best(int i, int j) {
    long long most = 0;
    for (int k = i + 1; k < j; k++)
        most = std::max(most, best(i, k) + best(k, j) + a[i] * a[k] * a[j]);
    return most;
}

int main() {
    int n;
    std::cin >> n;
    for (int i = 0; i < n; i++) {
        std::cin >> a[i];
        a[n + i] = a[i];
    }
    long long most = 0;
    for (int i = 0; i < n; i++) most = std::max(most, best(i, i + n));
    std::cout << most << '\n';
}
