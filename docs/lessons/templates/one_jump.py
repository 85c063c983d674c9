from __future__ import annotations

from collections import deque

n, m = map(int, input().split())
roads: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b, toll = map(int, input().split())
    roads[a].append((b, toll))
    roads[b].append((a, toll))
steps = [[-1] * (n + 1) for _ in range(2)]
steps[0][1] = 0
waiting = deque([(1, 0)])
while waiting:
    v, paid = waiting.popleft()
    for w, toll in roads[v]:
        now = paid + toll
        if now <= 1 and steps[now][w] == -1:
            steps[now][w] = steps[paid][v] + 1
            waiting.append((w, now))
print(steps[0][n], steps[1][n])
