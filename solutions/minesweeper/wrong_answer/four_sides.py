"""Mistake: counting only the four neighbours that share a side."""

from __future__ import annotations

import sys


def mines_around(grid: list[str], row: int, column: int) -> int:
    count = 0
    for i in range(row - 1, row + 2):
        for j in range(column - 1, column + 2):
            if (
                (i == row or j == column)
                and 0 <= i < len(grid)
                and 0 <= j < len(grid[0])
                and grid[i][j] == "*"
            ):
                count += 1
    return count


if __name__ == "__main__":
    n, m, *grid = sys.stdin.read().split()
    for i in range(int(n)):
        cells = ["*" if grid[i][j] == "*" else mines_around(grid, i, j) for j in range(int(m))]
        print(*cells, sep="")
