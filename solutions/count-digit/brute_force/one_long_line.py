"""Brute force: write all the numbers in one line."""

from __future__ import annotations

n, x = input().split()
print(len([c for c in " ".join(map(str, range(1, int(n) + 1))) if c == x]))
