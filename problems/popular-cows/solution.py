"""Popular Cows (受欢迎的牛 G).

Idea: find the strongly connected components by Tarjan's algorithm. If just one has no edge
that leaves it, its cows are the popular ones. The search keeps its own stack, as it may go
10000 deep.
Cost: O(N + M).
"""

from __future__ import annotations

import sys


def components(liked: list[list[int]]) -> list[int]:
    """For each cow, the first cow of her component that the search came to."""
    order, low, component = [0] * len(liked), [0] * len(liked), [0] * len(liked)
    untried = [iter(others) for others in liked]
    unplaced, visited = [], 0
    for start in range(1, len(liked)):
        path = [] if order[start] else [start]
        while path:
            cow = path[-1]
            if not order[cow]:
                visited += 1
                order[cow] = low[cow] = visited
                unplaced.append(cow)
            other = next(untried[cow], 0)
            if not other:  # her call returns
                path.pop()
                while low[cow] == order[cow] and not component[cow]:
                    component[unplaced.pop()] = cow
                if path:
                    low[path[-1]] = min(low[path[-1]], low[cow])
            elif not order[other]:
                path.append(other)
            elif not component[other]:
                low[cow] = min(low[cow], order[other])
    return component


def popular_cows(n: int, likings: list[tuple[int, int]]) -> int:
    liked: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in likings:
        liked[a].append(b)
    component = components(liked)
    left = {component[a] for a, b in likings if component[a] != component[b]}
    last = set(component[1:]) - left
    return component.count(last.pop()) if len(last) == 1 else 0


if __name__ == "__main__":
    n, m, *numbers = map(int, sys.stdin.read().split())
    print(popular_cows(n, list(zip(numbers[::2], numbers[1::2]))[:m]))
