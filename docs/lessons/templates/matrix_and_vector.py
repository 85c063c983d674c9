from __future__ import annotations


def dot(u: list[int], v: list[int]) -> int:
    return sum(u[i] * v[i] for i in range(len(u)))


n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
x = list(map(int, input().split()))
print(*[dot(row, x) for row in a])
transposed = [[a[i][j] for i in range(n)] for j in range(m)]
for row in transposed:
    print(*row)
