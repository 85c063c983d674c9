"""Later Permutations (火星人).

Idea: raise the number before the falling tail as little as possible, and reverse the tail.
Cost: O(N M) at most.
"""

from __future__ import annotations

import sys


def following(order: list[int]) -> list[int]:
    order = order[:]
    place = len(order) - 2
    while order[place] > order[place + 1]:
        place -= 1
    larger = len(order) - 1
    while order[larger] < order[place]:
        larger -= 1
    order[place], order[larger] = order[larger], order[place]
    return order[: place + 1] + order[place + 1 :][::-1]


if __name__ == "__main__":
    n, steps, *order = map(int, sys.stdin.read().split())
    for _ in range(steps):
        order = following(order)
    print(*order)
