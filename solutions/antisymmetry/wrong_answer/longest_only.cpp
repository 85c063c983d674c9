// Mistake: counting only the longest stretch around each centre.
#include <algorithm>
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
        int r = gap < end ? min(radius[2 * centre - gap], end - gap) : 0;
        while (r < gap && gap + r < n && text[gap - r - 1] != text[gap + r]) r++;
        radius[gap] = r;
        total += r > 0;
        if (gap + r > end) {
            centre = gap;
            end = gap + r;
        }
    }
    cout << total << '\n';
}
