"""Brute force: measure the distance from each cell to every mine."""

from __future__ import annotations

n, m = map(int, input().split())
mines = [(i, j) for i in range(n) for j, c in enumerate(input()) if c == "*"]
for i in range(n):
    near = [sum(max(abs(a - i), abs(b - j)) == 1 for a, b in mines) for j in range(m)]
    print("".join("*" if (i, j) in mines else str(near[j]) for j in range(m)))
