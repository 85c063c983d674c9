n, m = map(int, input().split())
best = [[0] * (m + 1) for _ in range(n + 1)]
for i in range(1, n + 1):
    for j, coins in enumerate(map(int, input().split()), 1):
        best[i][j] = max(best[i - 1][j], best[i][j - 1]) + coins
print(best[n][m])
