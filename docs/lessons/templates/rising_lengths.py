from __future__ import annotations

from bisect import bisect_left

n = int(input())
tails: list[int] = []
lengths = []
for value in map(int, input().split()):
    below = bisect_left(tails, value)
    if below == len(tails):
        tails.append(value)
    else:
        tails[below] = value
    lengths.append(below + 1)
print(*lengths)
