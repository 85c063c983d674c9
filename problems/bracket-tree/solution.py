"""A Tree of Brackets (括号树).

Idea: a closing bracket ends one more good stretch than end just before its partner. Each node links
to its nearest unmatched opening bracket.
Cost: O(n).
"""

from __future__ import annotations

import sys


def checksum(brackets: str, parent: list[int]) -> int:
    top, ending, total = ([0] * len(parent) for _ in range(3))
    result = 0
    for node, bracket in enumerate(brackets, 1):
        partner = top[parent[node]]
        if bracket == "(":
            top[node] = node
        elif partner != 0:
            before = parent[partner]
            top[node], ending[node] = top[before], ending[before] + 1
        total[node] = total[parent[node]] + ending[node]
        result ^= node * total[node]
    return result


if __name__ == "__main__":
    sys.stdin.readline()
    brackets = sys.stdin.readline().strip()
    print(checksum(brackets, [0, 0, *map(int, sys.stdin.readline().split())]))
