"""Brute force: try every pair."""

from __future__ import annotations

from itertools import combinations

input()
print(sum(a > b for a, b in combinations(map(int, input().split()), 2)))
