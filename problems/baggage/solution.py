"""Baggage (ICPC World Finals 2014, problem A).

Idea: for n >= 4, sort the row into the place two cells to its left, always moving a pair into the
gap that the last move left. Two moves open a gap beside the inner n-4 pairs, which are then the
same problem again; two more moves finish the ends:

    __BABA [BA..BA] BABA  ->  ABBA [__BA..BA] BBAA  ->  ABBA [A..B__] BBAA  ->  AAAA [A..B] BBBB__

Cost: n moves, found in O(n^2) time by list joins.
"""

from __future__ import annotations

import sys

SIZES = range(3, 101)
# The base cases, found by exhaustive search: the cell that each move takes its pair from.
SMALL = {
    4: [6, 3, 0, 7],
    5: [8, 3, 6, 0, 9],
    6: [10, 7, 2, 6, 0, 11],
    7: [8, 5, 12, 3, 9, 0, 13],
}
THREE = [(2, -1), (5, 2), (3, -3)]  # the one size that needs four cells on the left


def sources(n: int) -> list[int]:
    if n in SMALL:
        return SMALL[n]
    inner = [cell + 4 for cell in sources(n - 4)]
    return [2 * n - 2, 3, *inner, 0, 2 * n - 1]


def moves(n: int) -> list[tuple[int, int]]:
    if n == 3:
        return THREE
    cells = sources(n)
    return list(zip(cells, [-1, *cells]))


def read_n(text: str) -> int:
    if text.strip() not in map(str, SIZES):
        sys.exit("n must be an integer from 3 to 100")
    return int(text.strip())


if __name__ == "__main__":
    n = read_n(sys.stdin.buffer.read().decode(errors="replace"))
    print("\n".join(f"{source} to {target}" for source, target in moves(n)))
