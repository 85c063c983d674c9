"""Brute force: try every number."""

from __future__ import annotations

from itertools import count

pairs = [tuple(map(int, input().split())) for _ in range(int(input()))]
print(next(x for x in count(1) if all(x % a == b for a, b in pairs)))
