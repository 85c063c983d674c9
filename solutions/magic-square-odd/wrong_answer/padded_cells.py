"""Mistake: prints cells with `%2d `, which pads them and leaves a trailing space."""


def value(n: int, i: int, j: int) -> int:
    return n * ((i + j + (n + 1) // 2) % n) + (i + 2 * j + 1) % n + 1


n = int(input())
for i in range(n):
    print("".join("%2d " % value(n, i, j) for j in range(n)))
