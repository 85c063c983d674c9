"""Brute force: search for each route, and count its stalls. O(N * K)."""

from __future__ import annotations

n, k = map(int, input().split())
neighbours: list[list[int]] = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    a, b = map(int, input().split())
    neighbours[a].append(b)
    neighbours[b].append(a)
load = [0] * (n + 1)
for _ in range(k):
    start, goal = map(int, input().split())
    paths = [[start]]
    while (path := paths.pop())[-1] != goal:
        paths += [[*path, stall] for stall in neighbours[path[-1]] if stall not in path[-2:]]
    for stall in path:
        load[stall] += 1
print(max(load))
