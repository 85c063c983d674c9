"""Making Parts (加工零件).

Idea: a walk can grow by two steps, so find the shortest even and odd walks from worker 1.
Cost: O(n + m + q).
"""

from __future__ import annotations

import sys
from collections import deque

NEVER = 2 * 10**9


def shortest_walks(neighbours: list[list[int]]) -> list[list[int]]:
    """The steps to each worker: first for even walks, and then for odd ones."""
    steps = [[NEVER] * len(neighbours) for _ in range(2)]
    if neighbours[1]:
        steps[0][1] = 0
    waiting = deque([(1, 0)])
    while waiting:
        worker, parity = waiting.popleft()
        for other in neighbours[worker]:
            if steps[1 - parity][other] == NEVER:
                steps[1 - parity][other] = steps[parity][worker] + 1
                waiting.append((other, 1 - parity))
    return steps


if __name__ == "__main__":
    n, m, q = map(int, sys.stdin.readline().split())
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        u, v = map(int, sys.stdin.readline().split())
        neighbours[u].append(v)
        neighbours[v].append(u)
    steps = shortest_walks(neighbours)
    orders = (map(int, sys.stdin.readline().split()) for _ in range(q))
    print("\n".join("Yes" if steps[stage % 2][a] <= stage else "No" for a, stage in orders))
