#include <bits/stdc++.h>
using namespace std;

const long long MODULUS = 1000000007;

long long power(long long base, long long exponent) {
    long long result = 1;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1) result = result * base % MODULUS;
        base = base * base % MODULUS;
    }
    return result;
}

int main() {
    string word;
    cin >> word;
    int n = word.size();
    vector<long long> factorial(n + 1, 1);
    for (int i = 1; i <= n; i++) factorial[i] = factorial[i - 1] * i % MODULUS;
    vector<int> copies(26);
    for (char letter : word) copies[letter - 'a']++;
    long long ways = factorial[n];
    for (int count : copies) ways = ways * power(factorial[count], MODULUS - 2) % MODULUS;
    cout << ways << "\n";
}
