from __future__ import annotations

from heapq import heappop, heappush

n = int(input())
heap: list[int] = []
for value in map(int, input().split()):
    if value > 0:
        heappush(heap, value)
    elif heap:
        print(heappop(heap))
