"""Mistake: using 0 for "not reached", which fails when A = B."""

from __future__ import annotations

import sys
from collections import deque


def fewest_presses(jumps: list[int], start: int, goal: int) -> int:
    """Floors are numbered from 0 here."""
    presses = [-1] * len(jumps)
    presses[start] = 0
    waiting = deque([start])
    while waiting:
        floor = waiting.popleft()
        for target in (floor + jumps[floor], floor - jumps[floor]):
            if 0 <= target < len(jumps) and presses[target] == -1:
                presses[target] = presses[floor] + 1
                waiting.append(target)
    return presses[goal] or -1


if __name__ == "__main__":
    n, start, goal, *jumps = map(int, sys.stdin.read().split())
    print(fewest_presses(jumps[:n], start - 1, goal - 1))
