"""Brute force: try every order for the last seven piles. Before that, join the two smallest."""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations


@lru_cache(maxsize=None)
def least_cost(piles: tuple[int, ...]) -> int:
    costs = []
    for i, j in combinations(range(len(piles)), 2):
        joined = piles[i] + piles[j]
        rest = piles[:i] + piles[i + 1 : j] + piles[j + 1 :]
        costs.append(joined + least_cost(tuple(sorted((*rest, joined)))))
    return min(costs, default=0)


input()
piles, cost = sorted(map(int, input().split())), 0
while len(piles) > 7:
    cost += piles[0] + piles[1]
    piles = sorted([piles[0] + piles[1], *piles[2:]])
print(cost + least_cost(tuple(piles)))
