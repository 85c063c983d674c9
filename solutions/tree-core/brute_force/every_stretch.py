"""Brute force: try every stretch of every diameter."""

from __future__ import annotations

from itertools import product

n, s = map(int, input().split())
vertices = range(1, n + 1)
paths, far = {(v, v): [v] for v in vertices}, {(v, v): 0 for v in vertices}
edges = [tuple(map(int, input().split())) for _ in range(n - 1)]
for _, start, (u, v, w) in product(vertices, vertices, edges + [(v, u, w) for u, v, w in edges]):
    if (start, u) in paths and (start, v) not in paths:
        paths[start, v], far[start, v] = [*paths[start, u], v], far[start, u] + w
diameters = [paths[ends] for ends in paths if far[ends] == max(far.values())]
stretches = {ends for path in diameters for ends in product(path, path) if far[ends] <= s}
print(min(max(min(far[v, c] for c in paths[ends]) for v in vertices) for ends in stretches))
