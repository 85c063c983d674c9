"""Brute force: list every shortest path, and add up exact fractions."""

from __future__ import annotations

from fractions import Fraction

n, m = map(int, input().split())
edges = [list(map(int, input().split())) for _ in range(m)]
edges += [[b, a, c] for a, b, c in edges]
scores = [Fraction(0)] * (n + 1)
for s in range(1, n + 1):
    shortest: dict[int, list[list[int]]] = {}
    pending = {0: [[s]]}  # paths, by their length
    while pending:
        length = min(pending)
        for path in [path for path in pending.pop(length) if path[-1] not in shortest]:
            shortest.setdefault(path[-1], []).append(path)
            for a, b, c in edges:
                if a == path[-1]:
                    pending.setdefault(length + c, []).append([*path, b])
    for paths in shortest.values():
        for path in paths:
            for v in path[1:-1]:
                scores[v] += Fraction(1, len(paths))
for score in scores[1:]:
    print(f"{float(score):.3f}")
