"""Mistake: allowing a third step, to the number before the j-th."""

from __future__ import annotations


def largest_sum(rows: list[list[int]]) -> int:
    best = rows[-1]
    for row in reversed(rows[:-1]):
        best = [number + max(best[max(j - 1, 0) : j + 2]) for j, number in enumerate(row)]
    return best[0]


if __name__ == "__main__":
    print(largest_sum([list(map(int, input().split())) for _ in range(int(input()))]))
