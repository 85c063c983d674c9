MODULUS = 10**9 + 7

n, k = map(int, input().split())
ways = [[0] * (k + 1) for _ in range(n + 1)]
ways[0][0] = 1
for i in range(1, n + 1):
    for j in range(1, min(i, k) + 1):
        ways[i][j] = (ways[i - 1][j - 1] + (i - 1) * ways[i - 1][j]) % MODULUS
print(ways[n][k])
