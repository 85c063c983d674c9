"""Merging Piles (合并果子).

Idea: always join the two smallest piles, as Huffman's code does. A heap keeps them at hand.
Cost: O(n log n).
"""

from __future__ import annotations

import sys
from heapq import heappop, heappush


def least_cost(sizes: list[int]) -> int:
    heap, cost = sorted(sizes), 0  # a sorted list is a heap
    while len(heap) > 1:
        joined = heappop(heap) + heappop(heap)
        cost += joined
        heappush(heap, joined)
    return cost


if __name__ == "__main__":
    n, *sizes = map(int, sys.stdin.read().split())
    print(least_cost(sizes[:n]))
