"""Mistake: searching by recursion in Python, though the tree can be a chain of 100000 farms."""

from __future__ import annotations

import sys


def least_total(cows: list[int], roads: list[list[tuple[int, int]]]) -> int:
    order = []

    def visit(farm: int, parent: int, length: int) -> None:
        order.append((farm, parent, length))
        for child, onward in roads[farm]:
            if child != parent:
                visit(child, farm, onward)

    visit(1, 0, 0)
    below, total = cows[:], [0] * len(cows)
    for farm, parent, length in reversed(order[1:]):
        below[parent] += below[farm]
        total[1] += below[farm] * length
    for farm, parent, length in order[1:]:
        total[farm] = total[parent] + (below[1] - 2 * below[farm]) * length
    return min(total[1:])


if __name__ == "__main__":
    n = int(sys.stdin.readline())
    cows = [0] + [int(sys.stdin.readline()) for _ in range(n)]
    roads: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for _ in range(n - 1):
        a, b, length = map(int, sys.stdin.readline().split())
        roads[a].append((b, length))
        roads[b].append((a, length))
    print(least_total(cows, roads))
