"""The Best Trade (最优贸易).

Idea: flood from the cities in order of price, to find the lowest at which he can arrive in each.
Sell only where city n can still be reached.
Cost: O(m + n log n).
"""

from __future__ import annotations

import sys


def flood(roads: list[list[int]], start: int, marks: list[int], mark: int) -> list[int]:
    """Give the mark to the cities that are reached and have none, and list them."""
    reached, marks[start] = [start], mark
    for city in reached:
        for other in roads[city]:
            if marks[other] == 0:
                marks[other] = mark
                reached.append(other)
    return reached


def best_profit(prices: list[int], forwards: list[list[int]], backwards: list[list[int]]) -> int:
    n = len(prices)
    can_buy = flood(forwards, 0, [0] * n, 1)
    can_sell = flood(backwards, n - 1, [0] * n, 1)
    bought_for = [0] * n
    for city in sorted(can_buy, key=lambda city: prices[city]):
        if bought_for[city] == 0:
            flood(forwards, city, bought_for, prices[city])
    return max(prices[city] - bought_for[city] for city in can_sell if bought_for[city] > 0)


if __name__ == "__main__":
    n, m = map(int, sys.stdin.readline().split())
    prices = list(map(int, sys.stdin.readline().split()))
    forwards: list[list[int]] = [[] for _ in range(n)]
    backwards: list[list[int]] = [[] for _ in range(n)]
    for _ in range(m):
        x, y, ways = map(int, sys.stdin.readline().split())
        for a, b in [(x - 1, y - 1), (y - 1, x - 1)][:ways]:
            forwards[a].append(b)
            backwards[b].append(a)
    print(best_profit(prices, forwards, backwards))
