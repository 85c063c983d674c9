"""Coin System (货币系统).

Idea: keep just the values that smaller ones cannot pay. An unbounded knapsack, filled in rising
order, tells which those are.
Cost: O(n * V) for each system, with values up to V.
"""

from __future__ import annotations

import sys


def fewest_values(values: list[int]) -> int:
    largest = max(values)
    payable = [True] + [False] * largest
    needed = 0
    for value in sorted(values):
        if payable[value]:
            continue
        needed += 1
        for amount in range(value, largest + 1):
            if payable[amount - value]:
                payable[amount] = True
    return needed


if __name__ == "__main__":
    numbers = map(int, sys.stdin.read().split())
    for _ in range(next(numbers)):
        n = next(numbers)
        print(fewest_values([next(numbers) for _ in range(n)]))
