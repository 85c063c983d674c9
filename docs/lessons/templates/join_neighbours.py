n = int(input())
total = [0]
for size in map(int, input().split()):
    total.append(total[-1] + size)
cost = [[0] * (n + 1) for _ in range(n + 1)]
for length in range(2, n + 1):
    for i in range(1, n - length + 2):
        j = i + length - 1
        parts = min(cost[i][k] + cost[k + 1][j] for k in range(i, j))
        cost[i][j] = parts + total[j] - total[i - 1]
print(cost[1][n])
