"""Range Add, Range Sum (【模板】线段树 1).

Idea: a segment tree. A node that lies wholly in a range takes an addition as a tag, and passes
it to its children only when they are next visited.
Cost: O(n + m log n).
"""

from __future__ import annotations

import sys


class SegmentTree:
    """Each method is given a node, with the first and the last position that it stands for."""

    def __init__(self, values: list[int]) -> None:
        self.total = [0] * (4 * len(values))
        self.owed = [0] * (4 * len(values))
        self.build(1, 1, len(values), values)

    def build(self, node: int, low: int, high: int, values: list[int]) -> None:
        if low == high:
            self.total[node] = values[low - 1]
            return
        middle = (low + high) // 2
        self.build(2 * node, low, middle, values)
        self.build(2 * node + 1, middle + 1, high, values)
        self.total[node] = self.total[2 * node] + self.total[2 * node + 1]

    def add_to_all(self, node: int, low: int, high: int, k: int) -> None:
        self.total[node] += k * (high - low + 1)
        self.owed[node] += k

    def push(self, node: int, low: int, middle: int, high: int) -> None:
        if self.owed[node]:
            self.add_to_all(2 * node, low, middle, self.owed[node])
            self.add_to_all(2 * node + 1, middle + 1, high, self.owed[node])
            self.owed[node] = 0

    def add(self, node: int, low: int, high: int, x: int, y: int, k: int) -> None:
        if y < low or high < x:
            return
        if x <= low and high <= y:
            self.add_to_all(node, low, high, k)
            return
        middle = (low + high) // 2
        self.push(node, low, middle, high)
        self.add(2 * node, low, middle, x, y, k)
        self.add(2 * node + 1, middle + 1, high, x, y, k)
        self.total[node] = self.total[2 * node] + self.total[2 * node + 1]

    def sum(self, node: int, low: int, high: int, x: int, y: int) -> int:
        if y < low or high < x:
            return 0
        if x <= low and high <= y:
            return self.total[node]
        middle = (low + high) // 2
        self.push(node, low, middle, high)
        in_left = self.sum(2 * node, low, middle, x, y)
        return in_left + self.sum(2 * node + 1, middle + 1, high, x, y)


if __name__ == "__main__":
    numbers = map(int, sys.stdin.buffer.read().split())
    n, m = next(numbers), next(numbers)
    tree = SegmentTree([next(numbers) for _ in range(n)])
    for _ in range(m):
        kind, x, y = next(numbers), next(numbers), next(numbers)
        if kind == 1:
            tree.add(1, 1, n, x, y, next(numbers))
        else:
            print(tree.sum(1, 1, n, x, y))
