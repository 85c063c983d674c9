#include <bits/stdc++.h>
using namespace std;

vector<int> a;

void sift_up(int i) {
    while (i > 1 && a[i / 2] < a[i]) {
        swap(a[i / 2], a[i]);
        i /= 2;
    }
}

void sift_down(int i, int count) {
    while (2 * i <= count) {
        int child = 2 * i;
        if (child < count && a[child + 1] > a[child]) child++;
        if (a[i] >= a[child]) break;
        swap(a[i], a[child]);
        i = child;
    }
}

int main() {
    int n;
    cin >> n;
    a.resize(n + 1);
    for (int i = 1; i <= n; i++) cin >> a[i];
    for (int i = 2; i <= n; i++) sift_up(i);
    for (int last = n; last > 1; last--) {
        swap(a[1], a[last]);
        sift_down(1, last - 1);
    }
    for (int i = 1; i <= n; i++) cout << a[i] << (i < n ? " " : "\n");
}
