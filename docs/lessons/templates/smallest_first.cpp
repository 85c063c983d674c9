#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    priority_queue<int, vector<int>, greater<int>> heap;
    while (n--) {
        int value;
        cin >> value;
        if (value > 0) {
            heap.push(value);
        } else if (!heap.empty()) {
            cout << heap.top() << "\n";
            heap.pop();
        }
    }
}
