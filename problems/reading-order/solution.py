"""The Reading Order (查找文献).

Idea: sort each article's references, and search with a stack and then with a queue.
Cost: O(n + m log m).
"""

from __future__ import annotations

import sys


def depth_first(references: list[list[int]]) -> list[int]:
    order, is_read, stack = [], [False] * len(references), [1]
    while stack:
        article = stack.pop()
        if not is_read[article]:
            is_read[article] = True
            order.append(article)
            stack += reversed(references[article])
    return order


def breadth_first(references: list[list[int]]) -> list[int]:
    order, listed = [1], {1}
    for article in order:  # it grows as we go
        for other in references[article]:
            if other not in listed:
                listed.add(other)
                order.append(other)
    return order


if __name__ == "__main__":
    n, m = map(int, sys.stdin.readline().split())
    references: list[list[int]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        x, y = map(int, sys.stdin.readline().split())
        references[x].append(y)
    for one in references:
        one.sort()
    print(" ".join(map(str, depth_first(references))))
    print(" ".join(map(str, breadth_first(references))))
