"""The Most Contests (线段覆盖).

Idea: always enter the contest that ends first. Of those with one end, only the latest start
matters.
Cost: O(n + the last time).
"""

from __future__ import annotations

import sys


def most_contests(latest_start: list[int]) -> int:
    count, free_from = 0, 0
    for end, start in enumerate(latest_start):
        if start >= free_from:
            count, free_from = count + 1, end
    return count


if __name__ == "__main__":
    latest_start: list[int] = []
    for _ in range(int(sys.stdin.readline())):
        start, end = map(int, sys.stdin.readline().split())
        while len(latest_start) <= end:
            latest_start.append(-1)
        if start > latest_start[end]:
            latest_start[end] = start
    print(most_contests(latest_start))
