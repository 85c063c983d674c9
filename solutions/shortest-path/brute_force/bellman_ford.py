"""The plain way, Bellman-Ford: try every edge, N times over. O(N * M)."""

n, m, start, goal = map(int, input().split())
edges = [tuple(map(int, input().split())) for _ in range(m)]
distance, paths = {start: 0}, {start: [start]}
for _ in range(n):
    for a, b, weight in edges:
        if a in distance and (b not in distance or distance[a] + weight < distance[b]):
            distance[b] = distance[a] + weight
            paths[b] = [*paths[a], b]
if goal in distance:
    print(distance[goal], len(paths[goal]) - 1)
    for u, v in zip(paths[goal], paths[goal][1:]):
        print(u, v)
else:
    print(-1)
