MODULUS = 10**9 + 7

n = int(input())
ways = [1] + [0] * n
for i in range(2, n + 1):
    ways[i] = (i - 1) * (ways[i - 2] + ways[i - 1]) % MODULUS
print(ways[n])
