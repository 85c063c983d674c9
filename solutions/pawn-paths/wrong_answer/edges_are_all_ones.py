"""Mistake: setting the whole first row and column to 1, even past a barred point."""

import sys


def is_barred(across: int, down: int) -> bool:
    """For a point this far from the horse."""
    return across == down == 0 or abs(across * down) == 2


def count_routes(n: int, m: int, x: int, y: int) -> int:
    routes = [[0] * (m + 1) for _ in range(n + 1)]
    routes[0][0] = 1
    for i in range(n + 1):
        for j in range(m + 1):
            if i > 0:
                routes[i][j] += routes[i - 1][j]
            if j > 0:
                routes[i][j] += routes[i][j - 1]
            if i == 0 or j == 0:
                routes[i][j] = 1
            if is_barred(i - x, j - y):
                routes[i][j] = 0
    return routes[n][m]


if __name__ == "__main__":
    n, m, x, y = map(int, sys.stdin.read().split())
    print(count_routes(n, m, x, y))
