"""Idea: in base n, both digits of (value - 1) are linear in i and j. Cost: O(n^2)."""

import sys


def value(n: int, i: int, j: int) -> int:
    return n * ((i + j + (n + 1) // 2) % n) + (i + 2 * j + 1) % n + 1


def page(n: int) -> str:
    width = len(str(n * n))
    rows = ["".join(" %*d" % (width, value(n, i, j)) for j in range(n)) for i in range(n)]
    return "\n".join(["n=%d, sum=%d" % (n, n * (n * n + 1) // 2)] + rows)


print("\n\n".join(page(int(word)) for word in sys.stdin.read().split()))
