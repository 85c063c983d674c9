"""Mistake: stopping as soon as the two ends meet, which loses a last gift that is alone."""

from __future__ import annotations

import sys


def fewest_groups(limit: int, prices: list[int]) -> int:
    prices = sorted(prices)
    low, high, groups = 0, len(prices) - 1, 0
    while low < high:
        if prices[low] + prices[high] <= limit:
            low += 1
        high -= 1
        groups += 1
    return groups


if __name__ == "__main__":
    limit, n, *prices = map(int, sys.stdin.read().split())
    print(fewest_groups(limit, prices[:n]))
