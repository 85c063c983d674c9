"""Tallest Less Shortest (平衡的阵容).

Idea: store the extremes of every block whose length is a power of 2. Two blocks cover any range.
Cost: O(n log n + q).
"""

from __future__ import annotations

import sys
from typing import Callable


def sparse_table(values: list[int], better: Callable[[int, int], int]) -> list[list[int]]:
    table, half = [values], 1
    while 2 * half <= len(values):
        table.append(list(map(better, table[-1], table[-1][half:])))
        half *= 2
    return table


def spread(highest: list[list[int]], lowest: list[list[int]], a: int, b: int) -> int:
    level = (b - a + 1).bit_length() - 1
    high, low, first, second = highest[level], lowest[level], a - 1, b - (1 << level)
    return max(high[first], high[second]) - min(low[first], low[second])


if __name__ == "__main__":
    n, q = map(int, sys.stdin.readline().split())
    heights = [int(sys.stdin.readline()) for _ in range(n)]
    highest, lowest = sparse_table(heights, max), sparse_table(heights, min)
    ranges = (map(int, sys.stdin.readline().split()) for _ in range(q))
    print("\n".join(str(spread(highest, lowest, a, b)) for a, b in ranges))
