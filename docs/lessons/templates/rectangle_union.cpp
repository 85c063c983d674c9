#include <bits/stdc++.h>
using namespace std;

struct Side {
    long long x, bottom, top;
    int change;
};
vector<long long> ys, covered;
vector<int> covers;

bool comes_before(const Side& a, const Side& b) {
    return a.x < b.x;
}

void pushup(int node, int low, int high) {
    if (covers[node] > 0) covered[node] = ys[high] - ys[low];
    else if (high - low == 1) covered[node] = 0;
    else covered[node] = covered[2 * node] + covered[2 * node + 1];
}

void update(int node, int low, int high, const Side& side) {
    if (side.top <= ys[low] || ys[high] <= side.bottom) return;
    if (side.bottom <= ys[low] && ys[high] <= side.top) {
        covers[node] += side.change;
    } else {
        // A node is the span between two heights, so its halves share the middle one.
        int middle = (low + high) / 2;
        update(2 * node, low, middle, side);
        update(2 * node + 1, middle, high, side);
    }
    pushup(node, low, high);
}

int main() {
    int n;
    cin >> n;
    vector<Side> sides;
    while (n--) {
        long long left, bottom, right, top;
        cin >> left >> bottom >> right >> top;
        sides.push_back({left, bottom, top, 1});
        sides.push_back({right, bottom, top, -1});
        ys.push_back(bottom);
        ys.push_back(top);
    }
    sort(sides.begin(), sides.end(), comes_before);
    sort(ys.begin(), ys.end());
    ys.erase(unique(ys.begin(), ys.end()), ys.end());
    covers.resize(4 * ys.size());
    covered.resize(4 * ys.size());
    long long area = 0, last_x = sides[0].x;
    for (const Side& side : sides) {
        area += covered[1] * (side.x - last_x);
        update(1, 0, ys.size() - 1, side);
        last_x = side.x;
    }
    cout << area << "\n";
}
