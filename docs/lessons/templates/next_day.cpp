#include <bits/stdc++.h>
using namespace std;

int days_in(int year, int month) {
    const int DAYS[] = {0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool is_leap = year % 400 == 0 || (year % 4 == 0 && year % 100 != 0);
    return month == 2 && is_leap ? 29 : DAYS[month];
}

int main() {
    int date, steps;
    cin >> date >> steps;
    int year = date / 10000, month = date / 100 % 100, day = date % 100;
    while (steps--) {
        day++;
        if (day > days_in(year, month)) {
            day = 1;
            month++;
        }
        if (month > 12) {
            month = 1;
            year++;
        }
        date = year * 10000 + month * 100 + day;
    }
    cout << date << "\n";
}
