"""Brute force: keep the line in a list."""

from __future__ import annotations

line = [1]
for pupil in range(2, int(input()) + 1):
    k, p = map(int, input().split())
    line.insert(line.index(k) + p, pupil)
for _ in range(int(input())):
    x = int(input())
    line = [pupil for pupil in line if pupil != x]
print(*line)
