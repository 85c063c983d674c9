"""Mistake: adding the largest number of each row, though they may not lie on one path."""

from __future__ import annotations


def largest_sum(rows: list[list[int]]) -> int:
    return sum(max(row) for row in rows)


if __name__ == "__main__":
    print(largest_sum([list(map(int, input().split())) for _ in range(int(input()))]))
