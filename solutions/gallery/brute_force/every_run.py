"""Brute force: try every run, the shortest first."""

from __future__ import annotations

n, m = map(int, input().split())
painters = input().split()
runs = ((x, x + length) for length in range(1, n + 1) for x in range(n - length + 1))
x, y = next((x, y) for x, y in runs if len(set(painters[x:y])) == m)
print(x + 1, y)
