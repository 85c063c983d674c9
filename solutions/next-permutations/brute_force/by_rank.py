"""Brute force: work out the permutation's place in the list, add M, and go back."""

from __future__ import annotations

import math

n, m = int(input()), int(input())
order = list(map(int, input().split()))
rank = m + sum(sorted(order[i:]).index(order[i]) * math.factorial(n - 1 - i) for i in range(n))
unused, found = sorted(order), []
while unused:
    index, rank = divmod(rank, math.factorial(len(unused) - 1))
    found.append(unused.pop(index))
print(*found)
