"""Brute force: look at every cow of the range."""

from __future__ import annotations

n, q = map(int, input().split())
heights = [int(input()) for _ in range(n)]
for _ in range(q):
    a, b = map(int, input().split())
    print(max(heights[a - 1 : b]) - min(heights[a - 1 : b]))
