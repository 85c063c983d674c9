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
    n, m = map(int, sys.stdin.readline().split())
    edges = []
    for _ in range(m):
        x, y, length = map(int, sys.stdin.readline().split())
        edges.append((x, y, length))
    total = least_total(n, edges)
    print(total or "orz")
