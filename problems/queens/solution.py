"""Queens (八皇后).

Idea: fill the rows in turn, with the attacked columns kept as bits. A mirror halves the count.
Cost: about 2.5 million steps for n = 13.
"""

from __future__ import annotations

from itertools import islice
from typing import Iterator


def placements(n: int, placed: list[int]) -> Iterator[list[int]]:
    if len(placed) == n:
        yield placed
    for column in range(1, n + 1):
        if all(abs(column - other) not in (0, up) for up, other in enumerate(placed[::-1], 1)):
            yield from placements(n, [*placed, column])


def ways(unused: int, leftwards: int, rightwards: int) -> int:
    """The arguments are sets of columns in this row: those still empty, and those on a diagonal."""
    if unused == 0:
        return 1
    count, free = 0, unused & ~(leftwards | rightwards)
    while free:
        bit = free & -free  # the lowest one
        free -= bit
        count += ways(unused - bit, (leftwards | bit) >> 1, (rightwards | bit) << 1)
    return count


def total(n: int) -> int:
    count = 0
    for column in range((n + 1) // 2):
        bit, mirrored = 1 << column, 1 if 2 * column + 1 == n else 2
        count += mirrored * ways((1 << n) - 1 - bit, bit >> 1, bit << 1)
    return count


if __name__ == "__main__":
    n = int(input())
    for placement in islice(placements(n, []), 3):
        print(*placement)
    print(total(n))
