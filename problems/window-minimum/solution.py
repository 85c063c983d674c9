"""Window Minimum (质量检测).

Idea: a monotonic queue. A score is of no more use once a later one is as low, so those that are
left rise, and the oldest is the minimum.
Cost: O(N).
"""

from __future__ import annotations

import sys
from collections import deque


def minima(scores: list[int], width: int) -> list[int]:
    hopefuls: deque[int] = deque()  # positions
    result = []
    for i, score in enumerate(scores):
        while hopefuls and scores[hopefuls[-1]] >= score:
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
