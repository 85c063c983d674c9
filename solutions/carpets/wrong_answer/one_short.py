"""Mistake: leaving out a carpet's last row and column."""

from __future__ import annotations

import sys
from itertools import accumulate


def cover_counts(n: int, carpets: list[list[int]]) -> list[list[int]]:
    marks = [[0] * (n + 1) for _ in range(n + 1)]  # counted from 0
    for top, left, bottom, right in carpets:
        marks[top - 1][left - 1] += 1
        marks[bottom - 1][left - 1] -= 1
        marks[top - 1][right - 1] -= 1
        marks[bottom - 1][right - 1] += 1
    rows, above = [], [0] * n
    for row in marks[:n]:
        above = [earlier + added for earlier, added in zip(above, accumulate(row))]
        rows.append(above)
    return rows


if __name__ == "__main__":
    n, m, *numbers = map(int, sys.stdin.read().split())
    for counts in cover_counts(n, [numbers[4 * i : 4 * i + 4] for i in range(m)]):
        print(" ".join(map(str, counts)))
