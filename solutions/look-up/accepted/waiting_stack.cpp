// Idea: cows that wait for an answer lie on a stack, and a new cow answers the shorter ones on top.
// Cost: O(N).
#include <iostream>
#include <stack>
using namespace std;

int height[100001], answer[100001];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    for (int cow = 1; cow <= n; cow++) cin >> height[cow];
    stack<int> waiting;
    for (int cow = 1; cow <= n; cow++) {
        while (!waiting.empty() && height[waiting.top()] < height[cow]) {
            answer[waiting.top()] = cow;
            waiting.pop();
        }
        waiting.push(cow);
    }
    for (int cow = 1; cow <= n; cow++) cout << answer[cow] << '\n';
}
