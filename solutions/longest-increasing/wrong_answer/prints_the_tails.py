"""Mistake: prints the best last element of each length, though those need not be in order."""

from bisect import bisect_left

input()
values = list(map(int, input().split()))
tails: list[int] = []
positions: list[int] = []
for position, value in enumerate(values):
    at = bisect_left(tails, value)
    tails[at : at + 1], positions[at : at + 1] = [value], [position]
print(len(positions), *positions)
