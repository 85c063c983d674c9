"""Brute force: let the library list the choices, and try every divisor of each sum."""

from itertools import combinations
from math import isqrt

_, k = map(int, input().split())
sums = map(sum, combinations(map(int, input().split()), k))
print(sum(total > 1 and all(total % d for d in range(2, isqrt(total) + 1)) for total in sums))
