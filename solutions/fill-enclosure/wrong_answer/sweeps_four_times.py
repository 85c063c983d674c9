"""Mistake: spreads the outside by one sweep from each corner, too few for a winding inlet."""

from itertools import product

n = int(input())
grid = [[int(word) or 2 for word in input().split()] for _ in range(n)]
for rows, columns in product([range(n), range(n)[::-1]], repeat=2):
    for i, j in product(rows, columns):
        is_edge = i in (0, n - 1) or j in (0, n - 1)
        if grid[i][j] == 2 and (
            is_edge or 0 in (grid[i - 1][j], grid[i + 1][j], grid[i][j - 1], grid[i][j + 1])
        ):
            grid[i][j] = 0
for row in grid:
    print(*row)
