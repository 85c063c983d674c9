from __future__ import annotations

import sys


def visit(v: int, is_root: bool) -> None:
    arrival[v] = low[v] = len(arrival) + 1
    cut_off = 0
    for w in neighbours[v]:
        if w not in arrival:
            visit(w, False)
            low[v] = min(low[v], low[w])
            cut_off += low[w] >= arrival[v]
        else:
            low[v] = min(low[v], arrival[w])
    if cut_off >= (2 if is_root else 1):
        cuts.append(v)


sys.setrecursionlimit(10**6)
n, m = map(int, input().split())
neighbours: list[list[int]] = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    neighbours[a].append(b)
    neighbours[b].append(a)
arrival: dict[int, int] = {}
low: dict[int, int] = {}
cuts: list[int] = []
for v in range(1, n + 1):
    if v not in arrival:
        visit(v, True)
for v in sorted(cuts):
    print(v)
