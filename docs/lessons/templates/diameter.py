from __future__ import annotations


# The distance comes before the vertex, so that max compares distances.
def farthest(start: int) -> tuple[int, int]:
    dist, reached = {start: 0}, [start]
    for v in reached:
        for w in neighbours[v]:
            if w not in dist:
                dist[w] = dist[v] + 1
                reached.append(w)
    return max((dist[v], v) for v in reached)


n = int(input())
neighbours: list[list[int]] = [[] for _ in range(n + 1)]
for v, parent in enumerate(map(int, input().split()), 2):
    neighbours[v].append(parent)
    neighbours[parent].append(v)
one_end = farthest(1)[1]
print(farthest(one_end)[0])
