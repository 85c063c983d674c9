"""Mistake: treating a total of 0 as "not connected", which is wrong for N = 1."""

from __future__ import annotations

import sys


def root_of(vertex: int, parent: list[int]) -> int:
    while parent[vertex] != vertex:
        parent[vertex] = parent[parent[vertex]]
        vertex = parent[vertex]
    return vertex


def least_total(n: int, edges: list[tuple[int, int, int]]) -> int | None:
    parent = list(range(n + 1))
    total = taken = 0
    for x, y, length in sorted(edges, key=lambda edge: edge[2]):
        a, b = root_of(x, parent), root_of(y, parent)
        if a != b:
            parent[a] = b
            total += length
            taken += 1
    return total if taken == n - 1 else None


if __name__ == "__main__":
    n, m, *numbers = map(int, sys.stdin.buffer.read().split())
    total = least_total(n, list(zip(numbers[::3], numbers[1::3], numbers[2::3]))[:m])
    print(total or "orz")
