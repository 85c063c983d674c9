"""Brute force: keep all the cells in which a run of each length can end."""

from __future__ import annotations

import math

rows, columns = map(int, input().split())
height = {(i, j): int(word) for i in range(rows) for j, word in enumerate(input().split())}
ends, length = set(height), 0
while ends:
    length += 1
    ends = {b for a in ends for b in height if math.dist(a, b) == 1 and height[b] < height[a]}
print(length)
