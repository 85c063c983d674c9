"""Brute force: try every contest as the next one."""

from __future__ import annotations

from functools import lru_cache


@lru_cache(maxsize=None)
def most(now: int) -> int:
    return max((1 + most(end) for start, end in contests if start >= now), default=0)


contests = [tuple(map(int, input().split())) for _ in range(int(input()))]
print(most(0))
