"""Mistake: adding the falls as well as the rises."""

from __future__ import annotations

import sys


def fewest_days(depths: list[int]) -> int:
    days = previous = 0
    for depth in depths:
        days += abs(depth - previous)
        previous = depth
    return days


if __name__ == "__main__":
    n, *depths = map(int, sys.stdin.read().split())
    print(fewest_days(depths[:n]))
