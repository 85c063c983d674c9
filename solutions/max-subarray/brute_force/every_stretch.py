"""Brute force: from each first element, try every last one. O(n^2)."""

from itertools import accumulate

n = int(input())
values = list(map(int, input().split()))
print(max(max(accumulate(values[first:])) for first in range(n)))
