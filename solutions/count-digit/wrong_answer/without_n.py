"""Mistake: leaving out n itself."""

from __future__ import annotations

import sys


def times_written(n: int, digit: str) -> int:
    return sum(str(number).count(digit) for number in range(1, n))


if __name__ == "__main__":
    n, digit = sys.stdin.read().split()
    print(times_written(int(n), digit))
