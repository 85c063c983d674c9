// Mistake: copying the mirror's whole radius, though it reaches beyond what is known.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int n, centre = 0, end = 0;
    string text;
    cin >> n >> text;
    vector<int> radius(n);  // gap i lies just before character i
    long long total = 0;
    for (int gap = 1; gap < n; gap++) {
        int r = gap < end ? radius[2 * centre - gap] : 0;
        while (r < gap && gap + r < n && text[gap - r - 1] != text[gap + r]) r++;
        radius[gap] = r;
        total += r;
        if (gap + r > end) {
            centre = gap;
            end = gap + r;
        }
    }
    cout << total << '\n';
}
