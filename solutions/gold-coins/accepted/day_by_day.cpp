// Idea: pay one day at a time, and raise the wage when it has been paid for as many days.
// Cost: O(k).
#include <iostream>
using namespace std;

int main() {
    int days, total = 0, wage = 1, paid_days = 0;
    cin >> days;
    for (int day = 1; day <= days; day++) {
        total += wage;
        paid_days++;
        if (paid_days == wage) {
            wage++;
            paid_days = 0;
        }
    }
    cout << total << '\n';
}
