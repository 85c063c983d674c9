"""Range Sum (Static Range Sum).

Idea: keep the sum of the first i elements for every i. A range is the difference of two.
Cost: O(N + Q).
"""

from __future__ import annotations

import sys
from collections.abc import Iterable
from itertools import accumulate


def range_sums(values: list[int], ranges: Iterable[tuple[int, int]]) -> list[int]:
    before = [0, *accumulate(values)]
    return [before[right] - before[left] for left, right in ranges]


if __name__ == "__main__":
    n, _, *numbers = map(int, sys.stdin.buffer.read().split())
    ranges = zip(numbers[n::2], numbers[n + 1 :: 2])
    print("\n".join(map(str, range_sums(numbers[:n], ranges))))
