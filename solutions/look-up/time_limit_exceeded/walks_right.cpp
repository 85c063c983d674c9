// Mistake: walking to the right from every cow.
#include <iostream>
using namespace std;

int height[100001], answer[100001];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    for (int cow = 1; cow <= n; cow++) cin >> height[cow];
    for (int cow = 1; cow <= n; cow++) {
        int other = cow + 1;
        while (other <= n && height[other] <= height[cow]) other++;
        answer[cow] = other <= n ? other : 0;
    }
    for (int cow = 1; cow <= n; cow++) cout << answer[cow] << '\n';
}
