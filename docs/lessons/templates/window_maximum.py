from __future__ import annotations

from collections import deque

n, width = map(int, input().split())
a = list(map(int, input().split()))
kept: deque[int] = deque()
for i in range(n):
    while kept and a[kept[-1]] <= a[i]:
        kept.pop()
    kept.append(i)
    if kept[0] == i - width:
        kept.popleft()
    if i + 1 >= width:
        print(a[kept[0]])
