from __future__ import annotations

from collections import deque

UNREACHED = 10**18

n, m = map(int, input().split())
edges: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b, length = map(int, input().split())
    edges[a].append((b, length))
dist, steps, is_waiting = [UNREACHED] * (n + 1), [0] * (n + 1), [False] * (n + 1)
dist[1] = 0
waiting = deque([1])
while waiting and steps[waiting[0]] < n:
    v = waiting.popleft()
    is_waiting[v] = False
    for w, length in edges[v]:
        if dist[v] + length < dist[w]:
            dist[w], steps[w] = dist[v] + length, steps[v] + 1
            if not is_waiting[w]:
                waiting.append(w)
            is_waiting[w] = True
if waiting:
    print("negative cycle")
else:
    print(*[d if d < UNREACHED else "none" for d in dist[1:]])
