"""Lining Up Matches (火柴排队).

Idea: matches of equal rank must face each other. List where each must go, and count that list's
inversions with a Fenwick tree.
Cost: O(n log n).
"""

from __future__ import annotations

import sys

MODULUS = 10**8 - 3


def targets(a: list[int], b: list[int]) -> list[int]:
    """For each match of a, the position of its partner in b, counted from 1."""
    by_a = sorted(range(len(a)), key=lambda i: a[i])
    by_b = sorted(range(len(b)), key=lambda i: b[i])
    result = [0] * len(a)
    for i, j in zip(by_a, by_b):
        result[i] = j + 1
    return result


def marked_up_to(tree: list[int], i: int) -> int:
    count = 0
    while i > 0:
        count += tree[i]
        i -= i & -i
    return count


def mark(tree: list[int], i: int) -> None:
    while i < len(tree):
        tree[i] += 1
        i += i & -i


def inversions(values: list[int]) -> int:
    tree, count = [0] * (len(values) + 1), 0
    for earlier, value in enumerate(values):
        count += earlier - marked_up_to(tree, value)
        mark(tree, value)
    return count


if __name__ == "__main__":
    n, *heights = map(int, sys.stdin.read().split())
    print(inversions(targets(heights[:n], heights[n : 2 * n])) % MODULUS)
