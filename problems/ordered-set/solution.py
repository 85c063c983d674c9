"""An Ordered Multiset (普通平衡树).

Idea: number the added values in order, and keep their counts in a Fenwick tree.
Cost: O(n log n).
"""

from __future__ import annotations

import sys
from bisect import bisect_left
from typing import Iterator


def add(tree: list[int], place: int, change: int) -> None:
    while place < len(tree):
        tree[place] += change
        place += place & -place


def count_up_to(tree: list[int], place: int) -> int:
    count = 0
    while place > 0:
        count += tree[place]
        place -= place & -place
    return count


def places_before_kth(tree: list[int], k: int) -> int:
    place, step = 0, 1 << len(tree).bit_length()
    while step > 0:
        if place + step < len(tree) and tree[place + step] < k:
            place += step
            k -= tree[place]
        step //= 2
    return place


def answers(operations: list[tuple[int, int]]) -> Iterator[int]:
    values = sorted({x for kind, x in operations if kind == 1})
    tree = [0] * (len(values) + 1)
    for kind, x in operations:
        if kind <= 2:
            add(tree, bisect_left(values, x) + 1, 1 if kind == 1 else -1)
        elif kind == 3:
            yield count_up_to(tree, bisect_left(values, x)) + 1
        elif kind == 4:
            yield values[places_before_kth(tree, x)]
        elif kind == 5:
            yield values[places_before_kth(tree, count_up_to(tree, bisect_left(values, x)))]
        else:
            yield values[places_before_kth(tree, count_up_to(tree, bisect_left(values, x + 1)) + 1)]


if __name__ == "__main__":
    n, *numbers = map(int, sys.stdin.read().split())
    operations = list(zip(numbers[::2], numbers[1::2]))[:n]
    sys.stdout.write("".join(f"{answer}\n" for answer in answers(operations)))
