"""The Gathering (奶牛集会).

Idea: find the total for farm 1, and then how it changes along each road.
Cost: O(N).
"""

from __future__ import annotations

import sys


def least_total(cows: list[int], roads: list[list[tuple[int, int]]]) -> int:
    order = [(1, 0, 0)]  # a farm, its parent, and the road between; parents come first
    for farm, parent, _ in order:
        order += [(child, farm, length) for child, length in roads[farm] if child != parent]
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
