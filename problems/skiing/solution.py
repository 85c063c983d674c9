"""Skiing (滑雪).

Idea: from the lowest cell up, a cell's longest run is 1 more than its best lower neighbour's.
Cost: O(R C log(R C)).
"""

from __future__ import annotations

import sys


def longest_run(heights: dict[tuple[int, int], int]) -> int:
    longest: dict[tuple[int, int], int] = {}
    for i, j in sorted(heights, key=lambda cell: heights[cell]):
        longest[i, j] = 1
        for other in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
            if other in longest and heights[other] < heights[i, j]:
                longest[i, j] = max(longest[i, j], longest[other] + 1)
    return max(longest.values())


if __name__ == "__main__":
    rows, columns, *numbers = map(int, sys.stdin.read().split())
    print(longest_run({divmod(k, columns): numbers[k] for k in range(rows * columns)}))
