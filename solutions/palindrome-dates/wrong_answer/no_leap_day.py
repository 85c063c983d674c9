"""Mistake: never giving February 29 days."""

from __future__ import annotations

import sys

DAYS = [0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]


def palindromes(first: int, last: int) -> int:
    count = 0
    for year in range(1000, 10000):
        backwards = int(str(year)[::-1])
        month, day = divmod(backwards, 100)
        is_real = 1 <= month <= 12 and 1 <= day <= DAYS[month]
        if is_real and first <= year * 10000 + backwards <= last:
            count += 1
    return count


if __name__ == "__main__":
    first, last = map(int, sys.stdin.read().split())
    print(palindromes(first, last))
