"""Brute force: try every x."""

from __future__ import annotations

a, b = map(int, input().split())
print(next(x for x in range(1, b) if a * x % b == 1))
