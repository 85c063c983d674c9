"""Mistake: comparing only the years, so that a date just outside the range is counted."""

from __future__ import annotations

import sys

# The only candidate on 29 February is in 9220, a leap year.
DAYS = [0, 31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]


def palindromes(first: int, last: int) -> int:
    count = 0
    for year in range(1000, 10000):
        backwards = int(str(year)[::-1])
        month, day = divmod(backwards, 100)
        is_real = 1 <= month <= 12 and 1 <= day <= DAYS[month]
        if is_real and first // 10000 <= year <= last // 10000:
            count += 1
    return count


if __name__ == "__main__":
    first, last = map(int, sys.stdin.read().split())
    print(palindromes(first, last))
