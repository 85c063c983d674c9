"""Brute force: raise her hand a centimetre at a time."""

from __future__ import annotations

heights = list(map(int, input().split()))
print(sum(heights.count(hand) for hand in range(int(input()) + 31)))
