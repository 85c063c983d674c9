"""Mistake: takes the first 0 with a 1 above it and to its left to be inside."""

n = int(input())
grid = [list(map(int, input().split())) for _ in range(n)]
cells = [(i, j) for i in range(1, n) for j in range(1, n)]
pending = [(i, j) for i, j in cells if grid[i - 1][j] == grid[i][j - 1] == 1 != grid[i][j]][:1]
while pending:
    i, j = pending.pop()
    if 0 <= i < n and 0 <= j < n and grid[i][j] == 0:
        grid[i][j] = 2
        pending += [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]
for row in grid:
    print(*row)
