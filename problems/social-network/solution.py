"""Social Network (社交网络).

Idea: Floyd-Warshall finds all distances, and counts the shortest paths too. Those from s to t
through v are a path to v followed by a path from v.
Cost: O(n^3).
"""

from __future__ import annotations

import sys
from itertools import permutations

FAR = 10**9


def all_pairs(n: int, edges: list[list[int]]) -> tuple[list[list[int]], list[list[int]]]:
    """Distances and counts. A vertex is far from itself, so it is never inside its own paths."""
    dist = [[FAR] * n for _ in range(n)]
    paths = [[0] * n for _ in range(n)]
    for a, b, length in edges:
        dist[a - 1][b - 1] = dist[b - 1][a - 1] = length
        paths[a - 1][b - 1] = paths[b - 1][a - 1] = 1
    for k in range(n):
        for s, t in permutations(range(n), 2):
            through = dist[s][k] + dist[k][t]
            if through < dist[s][t]:
                dist[s][t], paths[s][t] = through, 0
            if through == dist[s][t]:
                paths[s][t] += paths[s][k] * paths[k][t]
    return dist, paths


def score(v: int, dist: list[list[int]], paths: list[list[int]]) -> float:
    return sum(
        paths[s][v] * paths[v][t] / paths[s][t]
        for s, t in permutations(range(len(dist)), 2)
        if dist[s][v] + dist[v][t] == dist[s][t]
    )


if __name__ == "__main__":
    n, m, *numbers = map(int, sys.stdin.read().split())
    dist, paths = all_pairs(n, [numbers[3 * i : 3 * i + 3] for i in range(m)])
    for v in range(n):
        print(f"{score(v, dist, paths):.3f}")
