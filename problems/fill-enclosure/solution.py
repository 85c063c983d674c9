"""Fill the Enclosure (填涂颜色).

Idea: find the outside instead. Turn every 0 into 2, then flood in from the whole edge, turning
what the flood reaches back into 0.
Cost: O(n^2).
"""

from __future__ import annotations

import sys


def filled(grid: list[list[int]]) -> list[list[int]]:
    n = len(grid)
    result = [[cell or 2 for cell in row] for row in grid]
    pending = [cell for k in range(n) for cell in ((0, k), (n - 1, k), (k, 0), (k, n - 1))]
    while pending:
        i, j = pending.pop()
        if 0 <= i < n and 0 <= j < n and result[i][j] == 2:
            result[i][j] = 0
            pending += [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]
    return result


if __name__ == "__main__":
    n, *cells = map(int, sys.stdin.read().split())
    for row in filled([cells[i * n : (i + 1) * n] for i in range(n)]):
        print(*row)
