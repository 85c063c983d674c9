"""Brute force: work out each coefficient in full, for each question."""

from math import comb

t, k = map(int, input().split())
for _ in range(t):
    n, m = map(int, input().split())
    print(sum(comb(i, j) % k == 0 for i in range(n + 1) for j in range(min(i, m) + 1)))
