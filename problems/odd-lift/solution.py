"""The Odd Lift (奇怪的电梯).

Idea: breadth-first search. Floors leave the queue nearest first, so the first way to each is a
shortest.
Cost: O(N).
"""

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
    return presses[goal]


if __name__ == "__main__":
    n, start, goal, *jumps = map(int, sys.stdin.read().split())
    print(fewest_presses(jumps[:n], start - 1, goal - 1))
