UNREACHED = 10**9

n, m = map(int, input().split())
vertices = range(1, n + 1)
dist = [[0 if i == j else UNREACHED for j in range(n + 1)] for i in range(n + 1)]
for _ in range(m):
    a, b, length = map(int, input().split())
    dist[a][b] = dist[b][a] = min(dist[a][b], length)
for k in vertices:
    for i in vertices:
        for j in vertices:
            dist[i][j] = min(dist[i][j], dist[i][k] + dist[k][j])
for i in vertices:
    print(*[d if d < UNREACHED else -1 for d in dist[i][1:]])
