from __future__ import annotations

MODULUS = 10**9 + 7


def product(a: list[list[int]], b: list[list[int]]) -> list[list[int]]:
    places = range(len(a))
    return [[sum(row[k] * b[k][j] for k in places) % MODULUS for j in places] for row in a]


n, exponent = map(int, input().split())
base = [list(map(int, input().split())) for _ in range(n)]
result = [[int(i == j) for j in range(n)] for i in range(n)]
while exponent > 0:
    if exponent % 2 == 1:
        result = product(result, base)
    base = product(base, base)
    exponent //= 2
for row in result:
    print(*row)
