"""Brute force: try every guest list."""

from itertools import product

n = int(input())
happiness = [int(input()) for _ in range(n)]
pairs = [[int(word) - 1 for word in input().split()] for _ in range(n - 1)]
print(
    max(
        sum(value for value, comes in zip(happiness, guests) if comes)
        for guests in product([False, True], repeat=n)
        if not any(guests[a] and guests[b] for a, b in pairs)
    )
)
