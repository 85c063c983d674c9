"""Mistake: looks for the inside just past the first 1, as if a wall were one cell thick."""

n = int(input())
grid = [list(map(int, input().split())) for _ in range(n)]
top, left = min((i, j) for i in range(n) for j in range(n) if grid[i][j] == 1)
pending = [(top + 1, left + 1)]
while pending:
    i, j = pending.pop()
    if 0 <= i < n and 0 <= j < n and grid[i][j] == 0:
        grid[i][j] = 2
        pending += [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]
for row in grid:
    print(*row)
