from __future__ import annotations

import sys


def visit(v: int, came_by: int) -> None:
    global now
    now += 1
    arrival[v] = low[v] = now
    unplaced.append(v)
    for w, number in neighbours[v]:
        if arrival[w] == 0:
            visit(w, number)
            low[v] = min(low[v], low[w])
        elif number != came_by:
            low[v] = min(low[v], arrival[w])
    if low[v] == arrival[v]:
        while component[v] == 0:
            component[unplaced.pop()] = v


n, m = map(int, input().split())
sys.setrecursionlimit(n + 100)
edges = [tuple(map(int, input().split())) for _ in range(m)]
neighbours: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
for i, (a, b) in enumerate(edges):
    neighbours[a].append((b, i))
    neighbours[b].append((a, i))
arrival, low, component = [0] * (n + 1), [0] * (n + 1), [0] * (n + 1)
unplaced: list[int] = []
now = 0
for v in range(1, n + 1):
    if arrival[v] == 0:
        visit(v, -1)
print(*component[1:])
for a, b in edges:
    if component[a] != component[b]:
        print(a, b)
