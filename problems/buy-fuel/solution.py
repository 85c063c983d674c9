"""Buying Fuel (公路).

Idea: buy each litre only when it is needed, at the lowest price seen so far.
Cost: O(n).
"""

from __future__ import annotations

import sys


def least_paid(per_litre: int, distances: list[int], prices: list[int]) -> int:
    paid, driven, bought, lowest = 0, 0, 0, prices[0]
    for distance, price in zip(distances, prices):
        lowest = min(lowest, price)
        driven += distance
        needed = (driven + per_litre - 1) // per_litre
        paid += (needed - bought) * lowest
        bought = needed
    return paid


if __name__ == "__main__":
    n, per_litre, *numbers = map(int, sys.stdin.read().split())
    print(least_paid(per_litre, numbers[: n - 1], numbers[n - 1 :]))
