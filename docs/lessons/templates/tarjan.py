from __future__ import annotations

import sys


def dfs(v: int) -> None:
    global visited
    visited += 1
    order[v] = low[v] = visited
    unplaced.append(v)
    for other in edges[v]:
        if order[other] == 0:
            dfs(other)
            low[v] = min(low[v], low[other])
        elif component[other] == 0:
            low[v] = min(low[v], order[other])
    if low[v] == order[v]:
        while component[v] == 0:
            component[unplaced.pop()] = v


n, m = map(int, input().split())
sys.setrecursionlimit(n + 100)
edges: list[list[int]] = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    edges[a].append(b)
order, low, component = [0] * (n + 1), [0] * (n + 1), [0] * (n + 1)
unplaced: list[int] = []
visited = 0
for v in range(1, n + 1):
    if order[v] == 0:
        dfs(v)
print(*component[1:])
