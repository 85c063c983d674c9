from __future__ import annotations


def flood(start: int, number: int) -> None:
    pending = [start]
    while pending:
        v = pending.pop()
        if component[v] == 0:
            component[v] = number
            pending += neighbours[v]


n, m = map(int, input().split())
neighbours: list[list[int]] = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    neighbours[a].append(b)
    neighbours[b].append(a)
component, found = [0] * (n + 1), 0
for v in range(1, n + 1):
    if component[v] == 0:
        found += 1
        flood(v, found)
print(*component[1:])
