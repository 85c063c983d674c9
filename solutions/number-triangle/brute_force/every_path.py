"""Brute force: walk every path."""

from __future__ import annotations

from itertools import accumulate, product

rows = [list(map(int, input().split())) for _ in range(int(input()))]
paths = (accumulate([0, *steps]) for steps in product([0, 1], repeat=len(rows) - 1))
print(max(sum(row[j] for row, j in zip(rows, path)) for path in paths))
