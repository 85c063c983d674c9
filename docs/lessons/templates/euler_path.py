from __future__ import annotations

n, m = map(int, input().split())
neighbours: list[list[int]] = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    neighbours[a].append(b)
    neighbours[b].append(a)
walk, finished = [1], []
while walk:
    v = walk[-1]
    if neighbours[v]:
        w = min(neighbours[v])
        neighbours[v].remove(w)
        neighbours[w].remove(v)
        walk.append(w)
    else:
        finished.append(walk.pop())
print(*reversed(finished))
