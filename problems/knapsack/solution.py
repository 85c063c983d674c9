"""Knapsack (采药).

Idea: best[t] is the greatest value within time t, from the herbs seen so far. A herb updates it
from the top down, so that it builds only on choices that do not hold it yet.
Cost: O(M * T) time, O(T) memory.
"""

from __future__ import annotations

import sys


def greatest_value(budget: int, herbs: list[tuple[int, int]]) -> int:
    best = [0] * (budget + 1)
    for time, value in herbs:
        for t in range(budget, time - 1, -1):
            best[t] = max(best[t], best[t - time] + value)
    return best[budget]


if __name__ == "__main__":
    budget, count, *numbers = map(int, sys.stdin.read().split())
    print(greatest_value(budget, list(zip(numbers[::2], numbers[1::2]))[:count]))
