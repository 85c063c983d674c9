"""Hockey Tickets (世界冰球锦标赛).

Idea: list each half's sums in order, and count the pairs that fit with two pointers.
Cost: O(2^(N/2)).
"""

from __future__ import annotations

import sys


def sorted_sums(prices: list[int]) -> list[int]:
    sums = [0]
    for price in prices:
        sums += [total + price for total in sums]
        sums.sort()  # it only has to merge two sorted runs
    return sums


def affordable_sets(money: int, prices: list[int]) -> int:
    half = len(prices) // 2
    firsts, seconds = sorted_sums(prices[:half]), sorted_sums(prices[half:])
    count, fitting = 0, len(seconds)
    for first in firsts:
        while fitting > 0 and first + seconds[fitting - 1] > money:
            fitting -= 1
        count += fitting
    return count


if __name__ == "__main__":
    n, money, *prices = map(int, sys.stdin.read().split())
    print(affordable_sets(money, prices[:n]))
