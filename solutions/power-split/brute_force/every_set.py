"""Brute force: try every set of powers."""

from __future__ import annotations

n = int(input())
sets: list[list[int]] = [[]]
for power in (2**k for k in range(1, 24) if 2**k <= n):
    sets += [[power, *parts] for parts in sets]
print(*next((parts for parts in sets if sum(parts) == n), [-1]))
