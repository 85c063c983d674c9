// Idea: each year has one candidate, whose month and day are the year backwards.
// Cost: one step for each year.
#include <iostream>
using namespace std;

// The only candidate on 29 February is in 9220, a leap year.
const int DAYS[] = {0, 31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};

int main() {
    int first, last, found = 0;
    cin >> first >> last;
    for (int year = 1000; year <= 9999; year++) {
        int date = year;
        for (int rest = year; rest > 0; rest /= 10) date = date * 10 + rest % 10;
        int month = date / 100 % 100, day = date % 100;
        bool is_real = 1 <= month && month <= 12 && 1 <= day && day <= DAYS[month];
        if (is_real && first <= date && date <= last) found++;
    }
    cout << found << '\n';
}
