"""Brute force: try every two routes."""

from __future__ import annotations

from itertools import combinations

m, n = map(int, input().split())
scores = [list(map(int, input().split())) for _ in range(m)]
routes = []
for downs in combinations(range(m + n - 2), m - 1):
    rows = [sum(down < k for down in downs) for k in range(1, m + n - 2)]
    routes.append({(i, k - i) for k, i in enumerate(rows, 1)})
print(max(sum(scores[i][j] for i, j in a | b) for a, b in combinations(routes, 2) if not a & b))
