from __future__ import annotations

import sys
from heapq import heappop, heappush

UNREACHED = 10**18

n, m = map(int, sys.stdin.readline().split())
edges: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b, weight = map(int, sys.stdin.readline().split())
    edges[a].append((b, weight))
dist = [UNREACHED] * (n + 1)
dist[1] = 0
heap = [(0, 1)]
while heap:
    d, v = heappop(heap)
    if d > dist[v]:
        continue
    for other, weight in edges[v]:
        if d + weight < dist[other]:
            dist[other] = d + weight
            heappush(heap, (dist[other], other))
print(*[d if d < UNREACHED else -1 for d in dist[1:]])
