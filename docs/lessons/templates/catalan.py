n = int(input())
ways = [1] + [0] * n
for pairs in range(1, n + 1):
    for inside in range(pairs):
        ways[pairs] += ways[inside] * ways[pairs - 1 - inside]
print(ways[n])
