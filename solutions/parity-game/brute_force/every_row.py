"""Brute force: keep every row of bits that fits the claims so far."""

from __future__ import annotations

from itertools import product

n, m = int(input()), int(input())
rows, held = list(product([0, 1], repeat=n)), 0
for _ in range(m):
    left, right, word = input().split()
    rows = [row for row in rows if sum(row[int(left) - 1 : int(right)]) % 2 == (word == "odd")]
    held += bool(rows)
print(held)
