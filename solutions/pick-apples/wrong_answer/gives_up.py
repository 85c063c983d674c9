"""Mistake: stopping at the first apple that is too high, though the heights are not sorted."""

from __future__ import annotations

import sys

STOOL = 30


def within_reach(heights: list[int], reach: int) -> int:
    count = 0
    for height in heights:
        if height <= reach + STOOL:
            count += 1
        else:
            break
    return count


if __name__ == "__main__":
    numbers = list(map(int, sys.stdin.read().split()))
    print(within_reach(numbers[:10], numbers[10]))
