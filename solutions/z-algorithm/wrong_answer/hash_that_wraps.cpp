// Mistake: hashes modulo 2^64, which the Thue-Morse string defeats.
#include <iostream>
#include <string>
#include <vector>

std::vector<int> match_lengths(const std::string& text) {
    int n = text.size();
    std::vector<int> z(n);
    z[0] = n;
    std::vector<unsigned long long> hash(n + 1), power(n + 1, 1);
    for (int i = 0; i < n; i++) hash[i + 1] = hash[i] * 131 + text[i], power[i + 1] = power[i] * 131;
    for (int i = 1; i < n; i++)
        for (int differs = n - i + 1; differs - z[i] > 1;) {
            int length = (z[i] + differs) / 2;
            if (hash[i + length] - hash[i] * power[length] == hash[length]) z[i] = length;
            else differs = length;
        }
    return z;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::string text;
    std::cin >> text;
    std::vector<int> z = match_lengths(text);
    for (size_t i = 0; i < z.size(); i++) std::cout << z[i] << (i + 1 < z.size() ? ' ' : '\n');
}
