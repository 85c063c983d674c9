"""Divisible Binomials (组合数问题).

Idea: build Pascal's triangle modulo k, and prefix sums of its zeros along the rows and down the
columns.
Cost: O(n^2) for the largest n, then O(1) for each question.
"""

from __future__ import annotations

import sys
from itertools import accumulate


def zero_counts(rows: int, k: int) -> list[list[int]]:
    """The answer to each question (i, j) with j <= i."""
    row, counts = [1], [[0]]
    for i in range(1, rows + 1):
        row = [1] + [(row[j - 1] + row[j]) % k for j in range(1, i)] + [1]
        above = counts[-1] + [counts[-1][-1]]
        in_row = accumulate(int(value == 0) for value in row)
        counts.append([earlier + here for earlier, here in zip(above, in_row)])
    return counts


if __name__ == "__main__":
    t, k, *numbers = map(int, sys.stdin.read().split())
    questions = list(zip(numbers[::2], numbers[1::2]))[:t]
    counts = zero_counts(max(n for n, _ in questions), k)
    print("\n".join(str(counts[n][min(n, m)]) for n, m in questions))
