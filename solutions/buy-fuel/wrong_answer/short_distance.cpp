// Mistake: keeping the total distance in an int, which overflows.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, per_litre, lowest = 100000;
    cin >> n >> per_litre;
    vector<int> distances(n - 1);
    for (int& distance : distances) cin >> distance;
    long long paid = 0, bought = 0;
    int driven = 0;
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
