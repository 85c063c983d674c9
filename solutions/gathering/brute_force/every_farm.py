"""Brute force: walk the whole tree from every farm."""

from __future__ import annotations


def walked(farm: int, last: int, far: int) -> int:
    onward = [(a + b - farm, length) for a, b, length in roads if farm in (a, b)]
    return cows[farm - 1] * far + sum(walked(b, farm, far + k) for b, k in onward if b != last)


n = int(input())
cows = [int(input()) for _ in range(n)]
roads = [tuple(map(int, input().split())) for _ in range(n - 1)]
print(min(walked(farm, 0, 0) for farm in range(1, n + 1)))
