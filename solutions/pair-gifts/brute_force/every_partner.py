"""Brute force: leave the first gift alone, or try each partner for it."""

from __future__ import annotations

from functools import lru_cache


@lru_cache(maxsize=None)
def fewest(prices: tuple[int, ...]) -> int:
    if not prices:
        return 0
    first, rest = prices[0], prices[1:]
    options = [rest[:i] + rest[i + 1 :] for i in range(len(rest)) if first + rest[i] <= limit]
    return 1 + min(map(fewest, [rest, *options]))


limit, n = int(input()), int(input())
print(fewest(tuple(int(input()) for _ in range(n))))
