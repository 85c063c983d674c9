"""Two Prisons (关押罪犯).

Idea: search for the lowest limit at which the stronger pairs can be given opposite colours.
Cost: O((N + M) log M).
"""

from __future__ import annotations

import sys


def can_part(enemies: list[list[tuple[int, int]]], limit: int) -> bool:
    colour = [0] * len(enemies)
    for start in range(1, len(enemies)):
        if colour[start] != 0:
            continue
        colour[start], reached = 1, [start]
        for a in reached:
            for b, strength in enemies[a]:
                if strength > limit and colour[b] != -colour[a]:
                    if colour[b] != 0:
                        return False
                    colour[b] = -colour[a]
                    reached.append(b)
    return True


def weakest_clash(enemies: list[list[tuple[int, int]]]) -> int:
    limits = sorted({0, *(strength for row in enemies for _, strength in row)})
    low, high = 0, len(limits) - 1
    while low < high:
        middle = (low + high) // 2
        if can_part(enemies, limits[middle]):
            high = middle
        else:
            low = middle + 1
    return limits[low]


if __name__ == "__main__":
    n, m = map(int, sys.stdin.readline().split())
    enemies: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b, strength = map(int, sys.stdin.readline().split())
        enemies[a].append((b, strength))
        enemies[b].append((a, strength))
    print(weakest_clash(enemies))
