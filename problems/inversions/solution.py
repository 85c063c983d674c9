"""Inversions (逆序对).

Idea: merge sort; a number from the right half passes all that still wait in the left half.
Cost: O(n log n).
"""

from __future__ import annotations

import sys


def sorted_and_counted(numbers: list[int]) -> tuple[list[int], int]:
    if len(numbers) == 1:
        return numbers, 0
    half = len(numbers) // 2
    left, in_left = sorted_and_counted(numbers[:half])
    right, in_right = sorted_and_counted(numbers[half:])
    merged, taken, across = [], 0, 0
    for number in right:
        while taken < half and left[taken] <= number:
            merged.append(left[taken])
            taken += 1
        merged.append(number)
        across += half - taken
    merged += left[taken:]
    return merged, in_left + in_right + across


if __name__ == "__main__":
    sys.stdin.buffer.readline()
    numbers = list(map(int, sys.stdin.buffer.readline().split()))
    print(sorted_and_counted(numbers)[1])
