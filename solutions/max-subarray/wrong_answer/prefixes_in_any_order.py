"""Mistake: takes the smallest prefix sum from the largest, whichever comes first."""

from itertools import accumulate

input()
values = list(map(int, input().split()))
sums = [0, *accumulate(values)]
print(max(sums) - min(sums))
