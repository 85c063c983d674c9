DAYS = [0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]


def days_in(year: int, month: int) -> int:
    is_leap = year % 400 == 0 or (year % 4 == 0 and year % 100 != 0)
    return 29 if month == 2 and is_leap else DAYS[month]


date, steps = map(int, input().split())
year, month, day = date // 10000, date // 100 % 100, date % 100
for _ in range(steps):
    day += 1
    if day > days_in(year, month):
        day, month = 1, month + 1
    if month > 12:
        month, year = 1, year + 1
    date = year * 10000 + month * 100 + day
print(date)
