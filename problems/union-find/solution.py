"""Union-Find.

Idea: each group is a tree, named by its root. Hang the smaller tree under the larger, and while
climbing to a root, point each vertex passed at its grandparent.
Cost: nearly O(N + Q).
"""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator


def answers(n: int, operations: Iterable[tuple[int, int, int]]) -> Iterator[bool]:
    parent, size = list(range(n)), [1] * n

    def root(vertex: int) -> int:
        while parent[vertex] != vertex:
            parent[vertex] = parent[parent[vertex]]
            vertex = parent[vertex]
        return vertex

    for is_question, u, v in operations:
        small, large = root(u), root(v)
        if is_question:
            yield small == large
        elif small != large:
            if size[small] > size[large]:
                small, large = large, small
            parent[small] = large
            size[large] += size[small]


if __name__ == "__main__":
    n, _, *numbers = map(int, sys.stdin.buffer.read().split())
    operations = zip(numbers[::3], numbers[1::3], numbers[2::3])
    print("".join("1\n" if joined else "0\n" for joined in answers(n, operations)), end="")
