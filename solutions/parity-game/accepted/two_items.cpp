// Idea: a claim ties the parities of two prefix sums. Each sum has an item for even and one for
// odd.
// Cost: O(m log m).
#include <iostream>
#include <map>
#include <string>
using namespace std;

int parent[20000];
map<int, int> item_of;

int root_of(int item) { return parent[item] == item ? item : parent[item] = root_of(parent[item]); }

int even_item(int place) {  // the odd one is the next
    int fresh = 2 * item_of.size();
    return item_of.insert({place, fresh}).first->second;
}

int main() {
    int n, m, held = 0;
    cin >> n >> m;
    for (int item = 0; item < 20000; item++) parent[item] = item;
    for (; held < m; held++) {
        int left, right;
        string word;
        cin >> left >> right >> word;
        int a = even_item(left - 1), b = even_item(right), is_odd = word == "odd";
        for (int parity = 0; parity < 2; parity++) {
            int first = root_of(a + parity), second = root_of(b + (parity ^ is_odd));
            parent[first] = second;
        }
        if (root_of(b) == root_of(b + 1)) break;
    }
    cout << held << '\n';
}
