"""Mistake: removing only one item from the back, with `if` for `while`."""

from __future__ import annotations

import sys
from collections import deque


def minima(scores: list[int], width: int) -> list[int]:
    hopefuls: deque[int] = deque()  # positions
    result = []
    for i, score in enumerate(scores):
        if hopefuls and scores[hopefuls[-1]] >= score:
            hopefuls.pop()
        hopefuls.append(i)
        if hopefuls[0] == i - width:
            hopefuls.popleft()
        if i >= width - 1:
            result.append(scores[hopefuls[0]])
    return result


if __name__ == "__main__":
    n, width, *scores = map(int, sys.stdin.read().split())
    print("\n".join(map(str, minima(scores[:n], width))))
