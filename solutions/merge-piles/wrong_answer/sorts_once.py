"""Mistake: sorts once, and adds each pile to one growing pile."""

from itertools import accumulate

input()
sizes = sorted(map(int, input().split()))
print(sum(accumulate(sizes)) - sizes[0])
