"""Brute force: try every number of the last three kinds."""

from __future__ import annotations

from itertools import product

first, *others, n = map(int, input().split())
for _ in range(n):
    stock, *stocks, price = map(int, input().split())
    sums = product(*(range(0, min(c * d, price) + 1, c) for c, d in zip(others, stocks)))
    print(sum(price - sum(paid) in range(0, first * stock + 1, first) for paid in sums))
