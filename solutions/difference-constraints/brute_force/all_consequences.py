"""Brute force: add up the conditions in every way, to bound each difference."""

from __future__ import annotations

from itertools import product

n, m = map(int, input().split())
bound = [[0 if c == d else 10**15 for d in range(n)] for c in range(n)]
for _ in range(m):
    c, d, y = map(int, input().split())
    bound[c - 1][d - 1] = min(bound[c - 1][d - 1], y)
for k, c, d in product(range(n), repeat=3):
    bound[c][d] = min(bound[c][d], bound[c][k] + bound[k][d])
print(*(["NO"] if any(bound[c][c] < 0 for c in range(n)) else map(min, bound)))
