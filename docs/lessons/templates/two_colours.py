from __future__ import annotations

n, m = map(int, input().split())
edges = [tuple(map(int, input().split())) for _ in range(m)]
neighbours: list[list[int]] = [[] for _ in range(n + 1)]
for a, b in edges:
    neighbours[a].append(b)
    neighbours[b].append(a)
# The colours are 1 and -1, which leaves 0 for a vertex that has none yet.
colour = [0] * (n + 1)
for start in range(1, n + 1):
    if colour[start] == 0:
        colour[start], reached = 1, [start]
        for v in reached:
            for w in neighbours[v]:
                if colour[w] == 0:
                    colour[w] = -colour[v]
                    reached.append(w)
print("yes" if all(colour[a] != colour[b] for a, b in edges) else "no")
