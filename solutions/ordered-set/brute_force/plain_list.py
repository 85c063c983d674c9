"""Brute force: keep a plain list."""

from __future__ import annotations

items: list[int] = []
for _ in range(int(input())):
    kind, x = map(int, input().split())
    if kind == 1:
        items.append(x)
    elif kind == 2:
        items.remove(x)
    elif kind == 3:
        print(1 + sum(item < x for item in items))
    elif kind == 4:
        print(sorted(items)[x - 1])
    else:
        print(max(v for v in items if v < x) if kind == 5 else min(v for v in items if v > x))
