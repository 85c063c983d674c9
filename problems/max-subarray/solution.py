"""Maximum Subarray (最大子段和).

Idea: the best stretch that ends at an element is that element, plus the best stretch that ends
just before it if that is positive.
Cost: O(n).
"""

from __future__ import annotations

import sys


def largest_sum(values: list[int]) -> int:
    best, ending = values[0], 0
    for value in values:
        ending = max(ending, 0) + value
        best = max(best, ending)
    return best


if __name__ == "__main__":
    n, *values = map(int, sys.stdin.buffer.read().split())
    print(largest_sum(values[:n]))
