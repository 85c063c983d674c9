"""Mistake: printing a digit above 9 as two digits, and not as a letter."""

from __future__ import annotations

import sys

DIGITS = "0123456789ABCDEF"


def value_of(number: str, base: int) -> int:
    value = 0
    for digit in number:
        value = value * base + DIGITS.index(digit)
    return value


def written(value: int, base: int) -> str:
    number = ""
    while value > 0:
        number = str(value % base) + number
        value //= base
    return number


if __name__ == "__main__":
    n, number, m = sys.stdin.read().split()
    print(written(value_of(number, int(n)), int(m)))
