#include <bits/stdc++.h>
using namespace std;

// Node 0 is the empty tree.
const int MOST = 100001;
int value[MOST], total[MOST], left_of[MOST], right_of[MOST];
unsigned priority[MOST];

int pushup(int t) {
    total[t] = total[left_of[t]] + total[right_of[t]] + 1;
    return t;
}

// It returns the tree of the values below x, and the tree of the rest.
pair<int, int> split(int t, int x) {
    if (t == 0) return {0, 0};
    if (value[t] < x) {
        pair<int, int> parts = split(right_of[t], x);
        right_of[t] = parts.first;
        return {pushup(t), parts.second};
    }
    pair<int, int> parts = split(left_of[t], x);
    left_of[t] = parts.second;
    return {parts.first, pushup(t)};
}

int merge(int low, int high) {
    if (low == 0 || high == 0) return low + high;
    if (priority[low] < priority[high]) {
        right_of[low] = merge(right_of[low], high);
        return pushup(low);
    }
    left_of[high] = merge(low, left_of[high]);
    return pushup(high);
}

int main() {
    mt19937 draw(1);
    int n, root = 0;
    cin >> n;
    for (int t = 1; t <= n; t++) {
        cin >> value[t];
        priority[t] = draw();
        pair<int, int> parts = split(root, value[t]);
        cout << total[parts.first] << (t < n ? " " : "\n");
        root = merge(merge(parts.first, pushup(t)), parts.second);
    }
}
