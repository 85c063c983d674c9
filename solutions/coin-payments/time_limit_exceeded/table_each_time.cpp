// Mistake: trying every number of coins in a new table for each question.
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int values[4], n;
    for (int& value : values) cin >> value;
    cin >> n;
    while (n--) {
        long long stocks[4], price;
        for (long long& stock : stocks) cin >> stock;
        cin >> price;
        vector<long long> ways(price + 1);
        ways[0] = 1;
        for (int kind = 0; kind < 4; kind++)
            for (int total = price; total > 0; total--)
                for (int k = 1; k <= stocks[kind] && k * values[kind] <= total; k++)
                    ways[total] += ways[total - k * values[kind]];
        cout << ways[price] << '\n';
    }
}
