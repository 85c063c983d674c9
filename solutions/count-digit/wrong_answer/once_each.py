"""Mistake: counting a number once, though it holds the digit several times."""

from __future__ import annotations

import sys


def times_written(n: int, digit: str) -> int:
    return sum(digit in str(number) for number in range(1, n + 1))


if __name__ == "__main__":
    n, digit = sys.stdin.read().split()
    print(times_written(int(n), digit))
