"""Mistake: takes 10^9 for infinity, though an element may equal it."""

from bisect import bisect_left

input()
values = list(map(int, input().split()))
UNUSED = 10**9
tails, smaller = [UNUSED] * len(values), []
for value in values:
    smaller.append(bisect_left(tails, value))
    tails[smaller[-1]] = value
count = bisect_left(tails, UNUSED)
positions: list[int] = []
for position in reversed(range(len(values))):
    if smaller[position] == count - 1 - len(positions):
        positions.append(position)
print(count, *reversed(positions))
