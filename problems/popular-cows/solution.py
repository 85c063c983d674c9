"""Popular Cows (受欢迎的牛 G).

Idea: flood backwards from each cow not yet marked. If any cow is popular, so is the last to
start a flood, and the popular cows are those that she likes.
Cost: O(N + M).
"""

from __future__ import annotations

import sys


def flood(graph: list[list[int]], start: int, marked: set[int]) -> set[int]:
    marked.add(start)
    pending = [start]
    while pending:
        for neighbour in graph[pending.pop()]:
            if neighbour not in marked:
                marked.add(neighbour)
                pending.append(neighbour)
    return marked


def popular_cows(n: int, likings: list[tuple[int, int]]) -> int:
    liked: list[list[int]] = [[] for _ in range(n + 1)]
    fans: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in likings:
        liked[a].append(b)
        fans[b].append(a)
    marked: set[int] = set()
    for cow in range(1, n + 1):
        if cow not in marked:
            candidate = cow
            flood(fans, cow, marked)
    if len(flood(fans, candidate, set())) < n:
        return 0
    return len(flood(liked, candidate, set()))


if __name__ == "__main__":
    n, m, *numbers = map(int, sys.stdin.read().split())
    print(popular_cows(n, list(zip(numbers[::2], numbers[1::2]))[:m]))
