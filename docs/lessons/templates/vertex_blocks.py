from __future__ import annotations

import sys


def visit(v: int) -> None:
    global now
    now += 1
    arrival[v] = low[v] = now
    unplaced.append(v)
    for w in neighbours[v]:
        if arrival[w] != 0:
            low[v] = min(low[v], arrival[w])
            continue
        visit(w)
        low[v] = min(low[v], low[w])
        if low[w] >= arrival[v]:
            block = [v]
            while block[-1] != w:
                block.append(unplaced.pop())
            blocks.append(block)


n, m = map(int, input().split())
sys.setrecursionlimit(n + 100)
neighbours: list[list[int]] = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    if a != b:
        neighbours[a].append(b)
        neighbours[b].append(a)
arrival, low = [0] * (n + 1), [0] * (n + 1)
unplaced: list[int] = []
blocks: list[list[int]] = []
now = 0
for v in range(1, n + 1):
    if not neighbours[v]:
        blocks.append([v])
    elif arrival[v] == 0:
        visit(v)
for block in sorted(map(sorted, blocks)):
    print(*block)
