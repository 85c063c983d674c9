"""Brute force: look at every cow on the right."""

from __future__ import annotations

heights = [int(input()) for _ in range(int(input()))]
for i, own in enumerate(heights, 1):
    print(min((j for j, other in enumerate(heights, 1) if j > i and other > own), default=0))
