"""Cross Emblem (打印十字图).

Idea: the emblem is a contour map. Give each cell its distance from the central plus, counted in
king's moves. Distance 0 is the plus, 2 the first outline, 4 the second, and so on up to 2n.
Cost: O(n^2) time and memory.
"""

from __future__ import annotations

import sys

SIZES = range(1, 30)


def distance(x: int, y: int) -> int:
    """King's moves from (x, y), both >= 0, to the nearer bar of the plus."""
    return min(max(x - 2, y), max(x, y - 2))


def emblem(n: int) -> list[str]:
    reach = range(2 * n + 3)
    inked = range(0, 2 * n + 1, 2)
    quarter = ["".join("$" if distance(x, y) in inked else "." for x in reach) for y in reach]
    half = [row[:0:-1] + row for row in quarter]
    return half[:0:-1] + half


def read_n(text: str) -> int:
    if text.strip() not in map(str, SIZES):
        sys.exit("n must be an integer from 1 to 29")
    return int(text.strip())


if __name__ == "__main__":
    n = read_n(sys.stdin.buffer.read().decode(errors="replace"))
    print("\n".join(emblem(n)))
