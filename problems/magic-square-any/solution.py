"""Any Magic Square (任意阶魔方阵).

Idea: one construction for each kind of order. Odd: the Siamese walk. A multiple of 4: count in
reading order and complement the diagonals of each 4x4 block. Otherwise Conway's LUX method: blow
each cell of the odd square of order n/2 up into a 2x2 block of four consecutive numbers.
Cost: O(n^2) time and memory.
"""

from __future__ import annotations

import sys

SIZES = range(1, 51)
# The order in which a 2x2 block is filled; the pen traces the letter.
L, U, X = [[4, 1], [2, 3]], [[1, 4], [2, 3]], [[1, 4], [3, 2]]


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


def on_block_diagonal(i: int, j: int) -> bool:
    """Is cell (i, j), counted from 0, on a diagonal of its 4x4 block?"""
    return i % 4 == j % 4 or i % 4 + j % 4 == 3


def doubly_even(n: int) -> list[list[int]]:
    return [
        [n * n - (i * n + j) if on_block_diagonal(i, j) else i * n + j + 1 for j in range(n)]
        for i in range(n)
    ]


def letter(i: int, j: int, middle: int) -> list[list[int]]:
    """L down to the middle row, one row of U, then X; the central L trades with the U below it."""
    if j == middle and i in (middle, middle + 1):
        return U if i == middle else L
    return L if i <= middle else U if i == middle + 1 else X


def singly_even(n: int) -> list[list[int]]:
    blocks = siamese(n // 2)

    def cell(i: int, j: int) -> int:
        return 4 * (blocks[i // 2][j // 2] - 1) + letter(i // 2, j // 2, n // 4)[i % 2][j % 2]

    return [[cell(i, j) for j in range(n)] for i in range(n)]


def magic(n: int) -> list[list[int]]:
    return siamese(n) if n % 2 else singly_even(n) if n % 4 else doubly_even(n)


def read_n(text: str) -> int:
    if text.strip() not in map(str, SIZES):
        sys.exit("n must be an integer from 1 to 50")
    return int(text.strip())


if __name__ == "__main__":
    n = read_n(sys.stdin.buffer.read().decode(errors="replace"))
    print(-1 if n == 2 else "\n".join(" ".join(map(str, row)) for row in magic(n)))
