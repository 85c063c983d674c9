"""Odd Magic Square (神奇的幻方).

Idea: the Siamese method. Start in the middle of the top row and keep stepping up and to the
right, wrapping round the edges; where that cell is taken, step down instead.
Cost: O(n^2) time and memory.
"""

from __future__ import annotations

import sys

SIZES = range(1, 40, 2)


def siamese(n: int) -> list[list[int]]:
    square = [[0] * n for _ in range(n)]
    row, column = 0, n // 2
    for value in range(1, n * n + 1):
        square[row][column] = value
        if square[(row - 1) % n][(column + 1) % n]:
            row = (row + 1) % n
        else:
            row, column = (row - 1) % n, (column + 1) % n
    return square


def read_n(text: str) -> int:
    if text.strip() not in map(str, SIZES):
        sys.exit("n must be an odd integer from 1 to 39")
    return int(text.strip())


if __name__ == "__main__":
    n = read_n(sys.stdin.buffer.read().decode(errors="replace"))
    print("\n".join(" ".join(map(str, row)) for row in siamese(n)))
