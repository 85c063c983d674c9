"""Picking Apples (陶陶摘苹果).

Idea: count the heights that are at most her reach plus the stool.
Cost: one step for each apple.
"""

from __future__ import annotations

import sys

STOOL = 30


def within_reach(heights: list[int], reach: int) -> int:
    count = 0
    for height in heights:
        if height <= reach + STOOL:
            count += 1
    return count


if __name__ == "__main__":
    numbers = list(map(int, sys.stdin.read().split()))
    print(within_reach(numbers[:10], numbers[10]))
