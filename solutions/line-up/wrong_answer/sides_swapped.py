"""Mistake: mixing up left and right."""

from __future__ import annotations

import sys


def lined_up(joins: list[tuple[int, int]]) -> list[int]:
    left, right = [1, 0], [1, 0]
    for pupil, (beside, side) in enumerate(joins, 2):
        before = beside if side == 0 else left[beside]
        after = right[before]
        left.append(before)
        right.append(after)
        right[before] = left[after] = pupil
    line = [right[0]]
    while right[line[-1]] != 0:
        line.append(right[line[-1]])
    return line


if __name__ == "__main__":
    n, *numbers = map(int, sys.stdin.read().split())
    joins = [(numbers[2 * i], numbers[2 * i + 1]) for i in range(n - 1)]
    gone = set(numbers[2 * n - 1 :])
    print(" ".join(str(pupil) for pupil in lined_up(joins) if pupil not in gone))
