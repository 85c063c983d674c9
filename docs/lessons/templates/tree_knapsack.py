IMPOSSIBLE = -(10**18)

n, m = map(int, input().split())
parent = [0, 0, *map(int, input().split())]
best = [[0, value] for value in [0, *map(int, input().split())]]
for v in range(n, 1, -1):
    p = parent[v]
    above, below = len(best[p]) - 1, len(best[v]) - 1
    merged = [0] + [IMPOSSIBLE] * min(above + below, m)
    # The child may give something only if the parent is taken, so i starts at 1.
    for i in range(1, above + 1):
        for j in range(min(below, m - i) + 1):
            merged[i + j] = max(merged[i + j], best[p][i] + best[v][j])
    best[p] = merged
print(best[1][m])
