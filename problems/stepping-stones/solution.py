"""Stepping Stones (跳石头).

Idea: binary search on the answer. For a given gap, keeping each stone as early as the gap allows
takes the fewest away.
Cost: O(N log L).
"""

from __future__ import annotations

import sys


def removals_for(gap: int, stones: list[int], length: int) -> int:
    last = removed = 0
    for stone in stones:
        if last + gap <= stone <= length - gap:
            last = stone
        else:
            removed += 1
    return removed


def widest_gap(stones: list[int], length: int, allowed: int) -> int:
    possible, impossible = 1, length + 1
    while impossible - possible > 1:
        gap = (possible + impossible) // 2
        if removals_for(gap, stones, length) <= allowed:
            possible = gap
        else:
            impossible = gap
    return possible


if __name__ == "__main__":
    length, count, allowed, *stones = map(int, sys.stdin.read().split())
    print(widest_gap(stones[:count], length, allowed))
