"""The Parity Game (奇偶游戏).

Idea: a claim ties the parities of two prefix sums. Item 2p says that sum p is even, and 2p + 1 odd.
Cost: O(m log m).
"""

from __future__ import annotations

import sys


def root_of(parent: dict[int, int], item: int) -> int:
    while parent.setdefault(item, item) != item:
        parent[item] = parent[parent[item]]
        item = parent[item]
    return item


def possible_claims(claims: list[tuple[int, int, bool]]) -> int:
    parent: dict[int, int] = {}
    for count, (left, right, is_odd) in enumerate(claims):
        for parity in (0, 1):
            first = root_of(parent, 2 * (left - 1) + parity)
            parent[first] = root_of(parent, 2 * right + (parity ^ is_odd))
        if root_of(parent, 2 * right) == root_of(parent, 2 * right + 1):
            return count
    return len(claims)


if __name__ == "__main__":
    n, m, *words = sys.stdin.read().split()
    rows = [words[3 * i : 3 * i + 3] for i in range(int(m))]
    print(possible_claims([(int(left), int(right), word == "odd") for left, right, word in rows]))
