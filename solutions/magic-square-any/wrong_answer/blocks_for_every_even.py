"""Mistake: uses the rule for multiples of 4 on every even order."""


def value(n: int, i: int, j: int) -> int:
    if n % 2:
        return n * ((i + j + (n + 1) // 2) % n) + (i + 2 * j + 1) % n + 1
    return n * n - (i * n + j) if i % 4 == j % 4 or i % 4 + j % 4 == 3 else i * n + j + 1


n = int(input())
if n == 2:
    print(-1)
else:
    for i in range(n):
        print(*(value(n, i, j) for j in range(n)))
