"""Brute force: check every permutation."""

from __future__ import annotations

from itertools import combinations, permutations

n = int(input())
pairs = list(combinations(range(n), 2))
good = [
    p for p in permutations(range(1, n + 1)) if all(abs(p[i] - p[j]) != j - i for i, j in pairs)
]
for placement in good[:3]:
    print(*placement)
print(len(good))
