def root_of(v: int) -> int:
    while parent[v] != v:
        parent[v] = parent[parent[v]]
        v = parent[v]
    return v


n, m = map(int, input().split())
edges = [tuple(map(int, input().split())) for _ in range(m)]
parent = list(range(n + 1))
total = taken = 0
for a, b, length in sorted(edges, key=lambda edge: edge[2]):
    if root_of(a) != root_of(b):
        parent[root_of(a)] = root_of(b)
        total += length
        taken += 1
print(total if taken == n - 1 else -1)
