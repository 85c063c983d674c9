from __future__ import annotations

n, m = map(int, input().split())
edges = [tuple(map(int, input().split())) for _ in range(m)]
neighbours: list[list[int]] = [[] for _ in range(n + 1)]
for a, b in edges:
    neighbours[a].append(b)
    neighbours[b].append(a)
colour = [0] * (n + 1)  # 1 or -1, and 0 for none yet
for start in range(1, n + 1):
    if colour[start] == 0:
        colour[start], reached = 1, [start]
        for v in reached:
            for w in neighbours[v]:
                if colour[w] == 0:
                    colour[w] = -colour[v]
                    reached.append(w)
print("yes" if all(colour[a] != colour[b] for a, b in edges) else "no")
