"""Mistake: always stepping to the larger of the two numbers below."""

from __future__ import annotations


def largest_sum(rows: list[list[int]]) -> int:
    total, j = rows[0][0], 0
    for row in rows[1:]:
        if row[j + 1] > row[j]:
            j += 1
        total += row[j]
    return total


if __name__ == "__main__":
    print(largest_sum([list(map(int, input().split())) for _ in range(int(input()))]))
