n = int(input())
parent = [0, 0, *map(int, input().split())]
below, total = [1] * (n + 1), [0] * (n + 1)
for v in range(n, 1, -1):
    below[parent[v]] += below[v]
    total[1] += below[v]
for v in range(2, n + 1):
    total[v] = total[parent[v]] - below[v] + (n - below[v])
print(*total[1:])
