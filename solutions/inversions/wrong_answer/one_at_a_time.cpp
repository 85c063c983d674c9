// Mistake: adding 1 for a number that passes several.
#include <iostream>
using namespace std;

int values[500000], merged[500000];

// Sorts the places from low up to, but not including, high.
long long sort_and_tally(int low, int high) {
    if (high - low == 1) return 0;
    int middle = (low + high) / 2, i = low, j = middle;
    long long pairs = sort_and_tally(low, middle) + sort_and_tally(middle, high);
    for (int k = low; k < high; k++) {
        if (j == high || (i < middle && values[i] <= values[j])) {
            merged[k] = values[i++];
        } else {
            merged[k] = values[j++];
            pairs += i < middle;
        }
    }
    for (int k = low; k < high; k++) values[k] = merged[k];
    return pairs;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    for (int i = 0; i < n; i++) cin >> values[i];
    cout << sort_and_tally(0, n) << '\n';
}
