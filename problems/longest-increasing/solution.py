"""Longest Increasing (Longest Increasing Subsequence).

Idea: for each length keep the smallest value that ends a rising choice of that length. These tails
rise, so a binary search places each element. A backward pass then picks one of each length.
Cost: O(N log N).
"""

from __future__ import annotations

import sys
from bisect import bisect_left


def lengths_ending_at(values: list[int]) -> list[int]:
    tails: list[int] = []
    lengths = []
    for value in values:
        smaller = bisect_left(tails, value)
        if smaller == len(tails):
            tails.append(value)
        else:
            tails[smaller] = value
        lengths.append(smaller + 1)
    return lengths


def longest_choice(values: list[int]) -> list[int]:
    lengths = lengths_ending_at(values)
    wanted, positions = max(lengths), []
    for position in reversed(range(len(values))):
        if lengths[position] == wanted:
            positions.append(position)
            wanted -= 1
    return positions[::-1]


if __name__ == "__main__":
    _, *values = map(int, sys.stdin.buffer.read().split())
    positions = longest_choice(values)
    print(len(positions))
    print(" ".join(map(str, positions)))
