"""Idea: no table of answers. Pair up the two ends until at most seven pairs lie between them, and
find the remaining moves by depth-first search. A move adds at most two equal neighbours, which
prunes nearly everything. Cost: O(n), plus a search of bounded size.
"""

from __future__ import annotations


def carry(row: str, source: int, target: int) -> str:
    cells = list(row)
    cells[target : target + 2], cells[source : source + 2] = row[source : source + 2], "__"
    return "".join(cells)


def equal_neighbours(row: str) -> int:
    return sum(a == b != "_" for a, b in zip(row, row[1:]))


def search(row: str, left: int) -> list[tuple[int, int]] | None:
    """Sort a short row in this many moves, each into the gap, ending with the gap on the right."""
    n, gap = len(row) // 2 - 1, row.index("_")
    if left == 0:
        return [] if row == "A" * n + "B" * n + "__" else None
    if equal_neighbours(row) + 2 * left >= 2 * n - 2:
        for source in range(len(row) - 1):
            if abs(source - gap) > 1:
                rest = search(carry(row, source, gap), left - 1)
                if rest is not None:
                    return [(source, gap), *rest]
    return None


def moves(n: int) -> list[tuple[int, int]]:
    """Places count from 0 at cell -1."""
    if n == 3:
        return [(3, 0), (6, 3), (4, -2)]
    ends = [(4 * level, 2 * n - 1 - 4 * level) for level in range(n // 4 - 1)]
    core = n - 4 * len(ends)
    made = [move for left, right in ends for move in ((right, left), (left + 4, right))]
    shift = 4 * len(ends)
    made += [(f + shift, t + shift) for f, t in search("__" + "BA" * core, core) or []]
    for left, right in reversed(ends):
        made += [(left + 1, made[-1][0]), (right + 1, left + 1)]
    return made


for source, target in moves(int(input())):
    print(source - 1, "to", target - 1)
