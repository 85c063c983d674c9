"""Brute force: a fusion removes one label from the ring. Try every order."""

from __future__ import annotations

from functools import lru_cache


@lru_cache(maxsize=None)
def most(ring: tuple[int, ...]) -> int:
    if len(ring) == 1:
        return 0
    return max(
        ring[i - 1] * ring[i] * ring[(i + 1) % len(ring)] + most(ring[:i] + ring[i + 1 :])
        for i in range(len(ring))
    )


input()
print(most(tuple(map(int, input().split()))))
