"""4N Magic Square (4N 魔方阵).

Idea: write 1..n^2 in reading order, and replace v by n^2+1-v on the diagonals of each 4x4 block.
Half of every row and column is replaced, symmetrically, which evens out their sums.
Cost: O(n^2) time and memory.
"""

from __future__ import annotations

import sys

SIZES = range(4, 101, 4)


def on_block_diagonal(i: int, j: int) -> bool:
    """Is cell (i, j), counted from 0, on a diagonal of its 4x4 block?"""
    return i % 4 == j % 4 or i % 4 + j % 4 == 3


def doubly_even(n: int) -> list[list[int]]:
    return [
        [n * n - (i * n + j) if on_block_diagonal(i, j) else i * n + j + 1 for j in range(n)]
        for i in range(n)
    ]


def read_n(text: str) -> int:
    if text.strip() not in map(str, SIZES):
        sys.exit("n must be a multiple of 4 from 4 to 100")
    return int(text.strip())


if __name__ == "__main__":
    n = read_n(sys.stdin.buffer.read().decode(errors="replace"))
    print("\n".join(" ".join(map(str, row)) for row in doubly_even(n)))
