from __future__ import annotations

n = int(input())
neighbours: list[list[int]] = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    a, b = map(int, input().split())
    neighbours[a].append(b)
    neighbours[b].append(a)
parent, order = [0] * (n + 1), [1]
for v in order:
    for child in neighbours[v]:
        if child != parent[v]:
            parent[child] = v
            order.append(child)
guarded, bare = [1] * (n + 1), [0] * (n + 1)
for v in reversed(order[1:]):
    guarded[parent[v]] += min(guarded[v], bare[v])
    bare[parent[v]] += guarded[v]
print(min(guarded[1], bare[1]))
