// Mistake: taking the references in the order of the input.
#include <iostream>
#include <vector>
using namespace std;

vector<int> references[100001];
bool is_read[100001], is_listed[100001];

void depth_first(int article) {
    is_read[article] = true;
    cout << (article == 1 ? "" : " ") << article;
    for (int other : references[article])
        if (!is_read[other]) depth_first(other);
}

void breadth_first() {
    vector<int> order = {1};
    is_listed[1] = true;
    for (int i = 0; i < (int)order.size(); i++) {
        cout << (i == 0 ? "" : " ") << order[i];
        for (int other : references[order[i]]) {
            if (is_listed[other]) continue;
            is_listed[other] = true;
            order.push_back(other);
        }
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    while (m--) {
        int x, y;
        cin >> x >> y;
        references[x].push_back(y);
    }
    depth_first(1);
    cout << '\n';
    breadth_first();
    cout << '\n';
}
