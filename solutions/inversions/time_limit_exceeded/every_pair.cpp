// Mistake: trying every pair.
#include <iostream>
using namespace std;

int values[500000];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    for (int i = 0; i < n; i++) cin >> values[i];
    long long pairs = 0;
    for (int j = 0; j < n; j++)
        for (int i = 0; i < j; i++) pairs += values[i] > values[j];
    cout << pairs << '\n';
}
