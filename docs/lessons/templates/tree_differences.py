n, paths = map(int, input().split())
parent = [0, 0, *map(int, input().split())]
used = [0] * (n + 1)
for _ in range(paths):
    a, b, top = map(int, input().split())
    used[a] += 1
    used[b] += 1
    used[top] -= 1
    used[parent[top]] -= 1
for v in range(n, 1, -1):
    used[parent[v]] += used[v]
print(*used[1:])
