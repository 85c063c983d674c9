n, k, modulus = map(int, input().split())
ways = [[0] * (n + 1) for _ in range(n + 1)]
for i in range(n + 1):
    ways[i][0] = 1 % modulus
    for j in range(1, i + 1):
        ways[i][j] = (ways[i - 1][j - 1] + ways[i - 1][j]) % modulus
print(ways[n][k])
