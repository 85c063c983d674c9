"""Brute force: write all the numbers in one line."""

from __future__ import annotations

a, b = map(int, input().split())
line = "".join(map(str, range(a, b + 1)))
print(*map(line.count, "0123456789"))
