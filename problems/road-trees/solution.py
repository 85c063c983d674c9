"""Trees by the Road (校门外的树).

Idea: keep a mark for each tree, and clear the marks of each range. Clearing one twice does no
harm.
Cost: O(l * m).
"""

from __future__ import annotations


def trees_left(length: int, ranges: list[tuple[int, int]]) -> int:
    standing = [1] * (length + 1)
    for first, last in ranges:
        for position in range(first, last + 1):
            standing[position] = 0
    return sum(standing)


if __name__ == "__main__":
    length, m = map(int, input().split())
    ranges = []
    for _ in range(m):
        first, last = map(int, input().split())
        ranges.append((min(first, last), max(first, last)))  # the contest allowed either order
    print(trees_left(length, ranges))
