"""Brute force: try every amount at every station."""

from __future__ import annotations

import sys

n, d, *numbers = map(int, sys.stdin.read().split())
distances, prices = numbers[: n - 1], numbers[n - 1 :]
cheapest = {0: 0}  # by the kilometres left in the tank
for distance, price in zip(distances, prices):
    after: dict[int, int] = {}
    for left, paid in cheapest.items():
        for litres in range((sum(distances) - left) // d + 2):
            if (rest := left + litres * d - distance) >= 0:
                after[rest] = min(after.get(rest, 10**18), paid + litres * price)
    cheapest = after
print(min(cheapest.values()))
