"""Brute force: ask each carpet about each cell."""

from __future__ import annotations

n, m = map(int, input().split())
carpets = [list(map(int, input().split())) for _ in range(m)]
for x in range(1, n + 1):
    print(*(sum(a <= x <= c and b <= y <= d for a, b, c, d in carpets) for y in range(1, n + 1)))
