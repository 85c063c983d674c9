// Idea: buy each litre only when it is needed, at the lowest price seen so far.
// Cost: O(n).
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, per_litre, lowest = 100000;
    cin >> n >> per_litre;
    vector<int> distances(n - 1);
    for (int& distance : distances) cin >> distance;
    long long paid = 0, driven = 0, bought = 0;
    for (int distance : distances) {
        int price;
        cin >> price;
        lowest = min(lowest, price);
        driven += distance;
        long long needed = (driven + per_litre - 1) / per_litre;
        paid += (needed - bought) * lowest;
        bought = needed;
    }
    cout << paid << '\n';
}
