"""Brute force: open each cell that is on the edge or beside an open one, until none is left."""

from itertools import product

n = int(input())
grid = [[int(word) or 2 for word in input().split()] for _ in range(n)]


def is_exposed(i: int, j: int) -> bool:
    if i in (0, n - 1) or j in (0, n - 1):
        return True
    return 0 in (grid[i - 1][j], grid[i + 1][j], grid[i][j - 1], grid[i][j + 1])


has_changed = True
while has_changed:
    has_changed = False
    for i, j in product(range(n), repeat=2):
        if grid[i][j] == 2 and is_exposed(i, j):
            grid[i][j] = 0
            has_changed = True
for row in grid:
    print(*row)
