from __future__ import annotations

from collections import deque

n, reach = map(int, input().split())
best = [0]
kept: deque[int] = deque()
for i, cost in enumerate(map(int, input().split()), 1):
    while kept and best[kept[-1]] >= best[i - 1]:
        kept.pop()
    kept.append(i - 1)
    if kept[0] < i - reach:
        kept.popleft()
    best.append(best[kept[0]] + cost)
print(best[n])
