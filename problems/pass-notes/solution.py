"""Passing Notes (传纸条).

Idea: move both notes from the top left in step. The state is their two rows, which must differ.
Cost: O((m + n) m^2).
"""

from __future__ import annotations

from itertools import combinations


def best_total(scores: list[list[int]]) -> int:
    m, n = len(scores), len(scores[0])
    best = {(0, 0): 0}
    for steps in range(1, m + n - 2):
        before, best = best, {}
        for i, j in combinations(range(max(0, steps - n + 1), min(m, steps + 1)), 2):
            earlier = (i, j), (i - 1, j), (i, j - 1), (i - 1, j - 1)
            gained = scores[i][steps - i] + scores[j][steps - j]
            best[i, j] = gained + max(before.get(rows, 0) for rows in earlier)
    return best[m - 2, m - 1]


if __name__ == "__main__":
    m, n = map(int, input().split())
    print(best_total([list(map(int, input().split())) for _ in range(m)]))
