#include <bits/stdc++.h>
using namespace std;

vector<int> a;
mt19937 draw(1);

void quicksort(int low, int high) {
    if (low >= high) return;
    int pivot = a[low + draw() % (high - low + 1)];
    int first = low, last = high, i = low;
    while (i <= last) {
        if (a[i] < pivot) swap(a[i++], a[first++]);
        else if (a[i] > pivot) swap(a[i], a[last--]);
        else i++;
    }
    quicksort(low, first - 1);
    quicksort(last + 1, high);
}

int main() {
    int n;
    cin >> n;
    a.resize(n);
    for (int& value : a) cin >> value;
    quicksort(0, n - 1);
    for (int i = 0; i < n; i++) cout << a[i] << (i + 1 < n ? " " : "\n");
}
