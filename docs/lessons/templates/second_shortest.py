from __future__ import annotations

import sys
from heapq import heappop, heappush

UNREACHED = 10**18

n, m = map(int, sys.stdin.readline().split())
edges: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b, weight = map(int, sys.stdin.readline().split())
    edges[a].append((b, weight))
best, second = [UNREACHED] * (n + 1), [UNREACHED] * (n + 1)
best[1] = 0
heap = [(0, 1)]
while heap:
    d, v = heappop(heap)
    if d > second[v]:
        continue
    for w, weight in edges[v]:
        way = d + weight
        if way != best[w] and way < second[w]:
            best[w], second[w] = min(best[w], way), max(best[w], way)
            heappush(heap, (way, w))
print(*[d if d < UNREACHED else -1 for d in second[1:]])
