"""Brute force: try every way to share them out."""

from __future__ import annotations

from itertools import product

n, m = map(int, input().split())
pairs = [list(map(int, input().split())) for _ in range(m)]
ways = product([0, 1], repeat=n)
print(min(max(c * (way[a - 1] == way[b - 1]) for a, b, c in pairs) for way in ways))
