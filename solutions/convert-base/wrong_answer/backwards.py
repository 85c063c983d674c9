"""Mistake: printing the remainders in the order in which they are found."""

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
        number = number + DIGITS[value % base]
        value //= base
    return number


if __name__ == "__main__":
    n, number, m = sys.stdin.read().split()
    print(written(value_of(number, int(n)), int(m)))
