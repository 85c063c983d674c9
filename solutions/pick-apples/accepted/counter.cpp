// Idea: count the heights that are at most her reach plus the stool.
// Cost: one step for each apple.
#include <iostream>
using namespace std;

int main() {
    int heights[10], reach, touched = 0;
    for (int i = 0; i < 10; i++) cin >> heights[i];
    cin >> reach;
    for (int i = 0; i < 10; i++) {
        if (heights[i] <= reach + 30) touched++;
    }
    cout << touched << '\n';
}
