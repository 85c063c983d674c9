"""Difference Constraints (差分约束).

Idea: a condition is an edge from d to c, and shortest distances meet them all: Bellman-Ford.
Cost: O(n m).
"""

from __future__ import annotations

import sys


def solved(n: int, conditions: list[tuple[int, ...]]) -> list[int] | None:
    x = [0] * (n + 1)
    for _ in range(n):
        is_changed = False
        for c, d, y in conditions:
            if x[c] > x[d] + y:
                x[c], is_changed = x[d] + y, True
        if not is_changed:
            return x[1:]
    return None


if __name__ == "__main__":
    n, m, *numbers = map(int, sys.stdin.read().split())
    values = solved(n, [tuple(numbers[3 * i : 3 * i + 3]) for i in range(m)])
    print(" ".join(map(str, values)) if values else "NO")
