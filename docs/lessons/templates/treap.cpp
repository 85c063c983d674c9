#include <bits/stdc++.h>
using namespace std;

const int MOST = 100001;  // node 0 is the empty tree
int value[MOST], total[MOST], left_of[MOST], right_of[MOST];
unsigned priority[MOST];

int counted(int t) {
    total[t] = total[left_of[t]] + total[right_of[t]] + 1;
    return t;
}

pair<int, int> split(int t, int x) {  // the values below x, and the rest
    if (t == 0) return {0, 0};
    if (value[t] < x) {
        pair<int, int> parts = split(right_of[t], x);
        right_of[t] = parts.first;
        return {counted(t), parts.second};
    }
    pair<int, int> parts = split(left_of[t], x);
    left_of[t] = parts.second;
    return {parts.first, counted(t)};
}

int join(int low, int high) {
    if (low == 0 || high == 0) return low + high;
    if (priority[low] < priority[high]) {
        right_of[low] = join(right_of[low], high);
        return counted(low);
    }
    left_of[high] = join(low, left_of[high]);
    return counted(high);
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
        root = join(join(parts.first, counted(t)), parts.second);
    }
}
