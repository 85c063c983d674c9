"""The Number Triangle (数字三角形).

Idea: from the bottom up, each number adds the better of the two sums below it.
Cost: O(r^2).
"""

from __future__ import annotations


def largest_sum(rows: list[list[int]]) -> int:
    best = rows[-1]
    for row in reversed(rows[:-1]):
        best = [number + max(best[j], best[j + 1]) for j, number in enumerate(row)]
    return best[0]


if __name__ == "__main__":
    print(largest_sum([list(map(int, input().split())) for _ in range(int(input()))]))
