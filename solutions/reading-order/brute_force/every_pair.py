"""Brute force: ask of every pair whether it is a reference."""

from __future__ import annotations


def follow(x: int) -> None:
    deep.append(x)
    for y in range(1, n + 1):
        if (x, y) in pairs and y not in deep:
            follow(y)


n, m = map(int, input().split())
pairs = {tuple(map(int, input().split())) for _ in range(m)}
deep: list[int] = []
follow(1)
wide = [1]
for x in wide:
    wide += [y for y in range(1, n + 1) if (x, y) in pairs and y not in wide]
print(*deep)
print(*wide)
