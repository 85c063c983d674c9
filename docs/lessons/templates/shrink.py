from __future__ import annotations

n, m = map(int, input().split())
edges = [tuple(map(int, input().split())) for _ in range(m)]
component = [0, *map(int, input().split())]
members = [0] * (n + 1)
for v in range(1, n + 1):
    members[component[v]] += 1
after: list[list[int]] = [[] for _ in range(n + 1)]
for a, b in edges:
    if component[a] != component[b]:
        after[component[a]].append(component[b])
for c in range(1, n + 1):
    if members[c] > 0:
        print(c, members[c], len(after[c]))
