"""Cut Vertices (割点).

Idea: a vertex cuts off each child whose subtree has no edge to a vertex above it.
Cost: O(n + m).
"""

from __future__ import annotations

import sys


def cut_vertices(neighbours: list[list[int]]) -> list[int]:
    size = len(neighbours)
    arrival, low, cut_off, clock = [0] * size, [0] * size, [0] * size, 0
    unseen = [iter(row) for row in neighbours]
    for root in range(1, size):
        if arrival[root] > 0:
            continue
        cut_off[root] = -1  # its first child loses nothing
        path = [root]  # a stack of our own, as the search can be deep
        while path:
            v = path[-1]
            if arrival[v] == 0:
                clock += 1
                arrival[v] = low[v] = clock
            w = next(unseen[v], 0)
            if w == 0:
                path.pop()
                if path:
                    low[path[-1]] = min(low[path[-1]], low[v])
                    cut_off[path[-1]] += low[v] >= arrival[path[-1]]
            elif arrival[w] == 0:
                path.append(w)
            else:
                low[v] = min(low[v], arrival[w])
    return [v for v in range(size) if cut_off[v] > 0]


if __name__ == "__main__":
    n, m = map(int, sys.stdin.readline().split())
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        x, y = map(int, sys.stdin.readline().split())
        neighbours[x].append(y)
        neighbours[y].append(x)
    cuts = cut_vertices(neighbours)
    print(len(cuts))
    print(*cuts)
