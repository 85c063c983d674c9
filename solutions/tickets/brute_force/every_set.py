"""Brute force: try every set."""

from __future__ import annotations

from itertools import product

n, money = map(int, input().split())
print(sum(sum(paid) <= money for paid in product(*([0, int(word)] for word in input().split()))))
