n = int(input())
parent = [0, 0, *map(int, input().split())]
below, largest = [1] * (n + 1), [0] * (n + 1)
for v in range(n, 1, -1):
    below[parent[v]] += below[v]
    largest[parent[v]] = max(largest[parent[v]], below[v])
for v in range(1, n + 1):
    largest[v] = max(largest[v], n - below[v])
    if 2 * largest[v] <= n:
        print(v)
