from __future__ import annotations

import sys


def visit(v: int) -> None:
    global now
    now += 1
    first[v] = now
    for child in children[v]:
        visit(child)
    last[v] = now


def add(i: int, x: int) -> None:
    while i <= n:
        tree[i] += x
        i += i & -i


def sum_up_to(i: int) -> int:
    total = 0
    while i > 0:
        total += tree[i]
        i -= i & -i
    return total


n, operations = map(int, input().split())
sys.setrecursionlimit(n + 100)
children: list[list[int]] = [[] for _ in range(n + 1)]
for v, parent in enumerate(map(int, input().split()), 2):
    children[parent].append(v)
first, last, tree = [0] * (n + 1), [0] * (n + 1), [0] * (n + 1)
now = 0
visit(1)
for v, value in enumerate(map(int, input().split()), 1):
    add(first[v], value)
for _ in range(operations):
    kind, v, *rest = map(int, input().split())
    if kind == 1:
        add(first[v], rest[0])
    else:
        print(sum_up_to(last[v]) - sum_up_to(first[v] - 1))
