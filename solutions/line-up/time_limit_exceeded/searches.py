"""Mistake: searching the line for each pupil."""

from __future__ import annotations

import sys


def lined_up(joins: list[tuple[int, int]]) -> list[int]:
    line = [1]
    for pupil, (beside, side) in enumerate(joins, 2):
        line.insert(line.index(beside) + side, pupil)
    return line


if __name__ == "__main__":
    n, *numbers = map(int, sys.stdin.read().split())
    joins = [(numbers[2 * i], numbers[2 * i + 1]) for i in range(n - 1)]
    gone = set(numbers[2 * n - 1 :])
    print(" ".join(str(pupil) for pupil in lined_up(joins) if pupil not in gone))
