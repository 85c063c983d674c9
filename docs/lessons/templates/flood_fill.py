from __future__ import annotations


def flood(start: tuple[int, int], number: int) -> None:
    pending = [start]
    while pending:
        i, j = pending.pop()
        if 0 <= i < n and 0 <= j < m and board[i][j] == "." and region[i][j] == 0:
            region[i][j] = number
            pending += [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]


n, m = map(int, input().split())
board = [input().strip() for _ in range(n)]
region = [[0] * m for _ in range(n)]
regions = 0
for i in range(n):
    for j in range(m):
        if board[i][j] == "." and region[i][j] == 0:
            regions += 1
            flood((i, j), regions)
print(regions)
