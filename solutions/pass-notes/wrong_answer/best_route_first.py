"""Mistake: taking the best single route first, and then the best of what is left."""

from __future__ import annotations


def take_best_route(scores: list[list[int]]) -> int:
    best: dict[tuple[int, int], tuple[int, list[tuple[int, int]]]] = {}
    for i, row in enumerate(scores):
        for j, score in enumerate(row):
            total, route = max(best.get(seat, (0, [])) for seat in [(i - 1, j), (i, j - 1)])
            best[i, j] = total + score, [*route, (i, j)]
    total, route = best[max(best)]
    for i, j in route:
        scores[i][j] = 0
    return total


m, n = map(int, input().split())
scores = [list(map(int, input().split())) for _ in range(m)]
print(take_best_route(scores) + take_best_route(scores))
