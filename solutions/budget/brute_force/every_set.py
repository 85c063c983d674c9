"""Brute force: try every set of items."""

from __future__ import annotations

from itertools import product

n, m = map(int, input().split())
items = [list(map(int, input().split())) for _ in range(m)]
best = 0
for is_bought in product([False, True], repeat=m):
    bought = [item for item, wanted in zip(items, is_bought) if wanted]
    if sum(v for v, _, _ in bought) <= n and all(q == 0 or is_bought[q - 1] for *_, q in bought):
        best = max(best, sum(v * p for v, p, _ in bought))
print(best)
