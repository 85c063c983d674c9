"""Brute force: keep the set of workers who are called on at each stage."""

from __future__ import annotations

n, m, q = map(int, input().split())
belts = [tuple(map(int, input().split())) for _ in range(m)]
belts += [(v, u) for u, v in belts]
for _ in range(q):
    a, stage = map(int, input().split())
    called = {a}
    for _ in range(stage):
        called = {v for u, v in belts if u in called}
    print("Yes" if 1 in called else "No")
