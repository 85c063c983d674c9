"""Mistake: forgetting the tree at position 0."""

from __future__ import annotations


def trees_left(length: int, ranges: list[tuple[int, int]]) -> int:
    standing = [1] * (length + 1)
    for first, last in ranges:
        for position in range(first, last + 1):
            standing[position] = 0
    return sum(standing[1:])


if __name__ == "__main__":
    length, m = map(int, input().split())
    ranges = []
    for _ in range(m):
        first, last = map(int, input().split())
        ranges.append((first, last))
    print(trees_left(length, ranges))
