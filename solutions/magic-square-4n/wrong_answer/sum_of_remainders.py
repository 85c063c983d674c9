"""Mistake: adds a row's and a column's remainders by 4, instead of reducing their sum."""


def value(n: int, i: int, j: int) -> int:
    plain = (i - 1) * n + j
    return n * n + 1 - plain if i % 4 == j % 4 or i % 4 + j % 4 == 1 else plain


n = int(input())
for i in range(1, n + 1):
    print(*(value(n, i, j) for j in range(1, n + 1)))
