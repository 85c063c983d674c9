from __future__ import annotations

import sys


def visit(v: int) -> None:
    first[v] = len(tour)
    tour.append(v)
    for child in children[v]:
        depth[child] = depth[v] + 1
        visit(child)
        tour.append(v)


def higher(a: int, b: int) -> int:
    return a if depth[a] < depth[b] else b


n, questions = map(int, input().split())
sys.setrecursionlimit(n + 100)
children: list[list[int]] = [[] for _ in range(n + 1)]
for v, parent in enumerate(map(int, input().split()), 2):
    children[parent].append(v)
depth, first = [0] * (n + 1), [0] * (n + 1)
tour: list[int] = []
visit(1)
best, half = [tour], 1
while 2 * half <= len(tour):
    row = best[-1]
    best.append([higher(row[i], row[i + half]) for i in range(len(row) - half)])
    half *= 2
for _ in range(questions):
    a, b = map(int, input().split())
    left, right = sorted([first[a], first[b]])
    k = (right - left + 1).bit_length() - 1
    print(higher(best[k][left], best[k][right - (1 << k) + 1]))
