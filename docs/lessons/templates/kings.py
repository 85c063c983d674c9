MODULUS = 10**9 + 7

rows, columns = map(int, input().split())
legal = [mask for mask in range(1 << columns) if mask & (mask << 1) == 0]
ways = [[0] * (1 << columns) for _ in range(rows + 1)]
ways[0][0] = 1
for row in range(1, rows + 1):
    for mask in legal:
        for above in legal:
            if mask & (above | (above << 1) | (above >> 1)) == 0:
                ways[row][mask] = (ways[row][mask] + ways[row - 1][above]) % MODULUS
print(sum(ways[rows]) % MODULUS)
