"""Numbered Pieces (黑白棋子的移动, with step numbers).

Idea: two moves turn k white and k black pieces into k-1 of each, with one finished `o*` behind
them: the middle `o*` goes into the gap, then the last two unsorted `*` into the new gap. That
stops at k = 4, which has an ending of its own.
Cost: 2n-3 moves of O(n) each.
"""

from __future__ import annotations

import sys

SIZES = range(4, 51)  # the site states no upper bound; the method holds for any n from 4
# Where the five last moves take their pair from, counting from 0, once four of each are left.
ENDING = [3, 7, 1, 6, 0]


def sources(n: int) -> list[int]:
    """Where each move takes its pair from. The pair always goes into the gap."""
    return [at for k in range(n, 4, -1) for at in (k - 1, 2 * k - 2)] + ENDING


def move(row: str, source: int) -> str:
    filled = row.replace("--", row[source : source + 2])
    return filled[:source] + "--" + filled[source + 2 :]


def rows(n: int) -> list[str]:
    history = ["o" * n + "*" * n + "--"]
    for source in sources(n):
        history.append(move(history[-1], source))
    return history


def read_n(text: str) -> int:
    if text.strip() not in map(str, SIZES):
        sys.exit("n must be an integer from 4 to 50")
    return int(text.strip())


if __name__ == "__main__":
    n = read_n(sys.stdin.buffer.read().decode(errors="replace"))
    print("\n".join(f"step{step:2}:{row}" for step, row in enumerate(rows(n))))
