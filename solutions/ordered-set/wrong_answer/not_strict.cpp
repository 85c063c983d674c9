// Mistake: giving x itself as the smallest element above x.
#include <iostream>
#include <random>
using namespace std;

struct Node {
    int value, size, left, right;
    unsigned priority;
} nodes[100001];  // node 0 is the empty tree
int root, used;
mt19937 draw(1);

int resized(int t) {
    nodes[t].size = nodes[nodes[t].left].size + nodes[nodes[t].right].size + 1;
    return t;
}

void split(int t, int x, int& low, int& high) {  // low gets the values below x
    if (t == 0) {
        low = high = 0;
        return;
    }
    if (nodes[t].value < x) split(nodes[low = t].right, x, nodes[t].right, high);
    else split(nodes[high = t].left, x, low, nodes[t].left);
    resized(t);
}

int join(int low, int high) {
    if (low == 0 || high == 0) return low + high;
    if (nodes[low].priority < nodes[high].priority) {
        nodes[low].right = join(nodes[low].right, high);
        return resized(low);
    }
    nodes[high].left = join(low, nodes[high].left);
    return resized(high);
}

int below(int t, int x) {
    if (t == 0) return 0;
    if (x <= nodes[t].value) return below(nodes[t].left, x);
    return nodes[nodes[t].left].size + 1 + below(nodes[t].right, x);
}

int kth(int t, int k) {
    int own = nodes[nodes[t].left].size + 1;
    if (t == 0 || k == own) return nodes[t].value;
    return k < own ? kth(nodes[t].left, k) : kth(nodes[t].right, k - own);
}

void change(int x, bool is_added) {
    int low, equal, high;
    split(root, x, low, high);
    split(high, x + 1, equal, high);
    if (is_added) {
        nodes[++used] = {x, 1, 0, 0, (unsigned)draw()};
        equal = join(equal, used);
    } else {
        equal = join(nodes[equal].left, nodes[equal].right);
    }
    root = join(join(low, equal), high);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    while (n--) {
        int kind, x;
        cin >> kind >> x;
        if (kind <= 2) change(x, kind == 1);
        if (kind == 3) cout << below(root, x) + 1 << '\n';
        if (kind == 4) cout << kth(root, x) << '\n';
        if (kind == 5) cout << kth(root, below(root, x)) << '\n';
        if (kind == 6) cout << kth(root, below(root, x) + 1) << '\n';
    }
}
