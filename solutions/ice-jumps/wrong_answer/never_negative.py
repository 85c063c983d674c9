"""Mistake: never giving an answer below 0."""

from __future__ import annotations

import sys
from collections import deque

NEVER = -(10**9)


def largest_total(values: list[int], shortest: int, longest: int) -> int:
    best = [0] + [NEVER] * (len(values) - 1)
    window: deque[int] = deque()
    for cell in range(shortest, len(values)):
        while window and best[window[-1]] <= best[cell - shortest]:
            window.pop()
        window.append(cell - shortest)
        if window[0] < cell - longest:
            window.popleft()
        best[cell] = best[window[0]] + values[cell]
    return max(0, *best[-longest:])


if __name__ == "__main__":
    n, shortest, longest, *values = map(int, sys.stdin.read().split())
    print(largest_total(values[: n + 1], shortest, longest))
