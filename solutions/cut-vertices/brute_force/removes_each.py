"""Brute force: remove each vertex, and count the components."""

from __future__ import annotations


def components(without: int) -> int:
    label = {v: v for v in range(1, n + 1) if v != without}
    for x, y in edges:
        if without not in (x, y):
            label = {v: label[x] if own == label[y] else own for v, own in label.items()}
    return len(set(label.values()))


n, m = map(int, input().split())
edges = [tuple(map(int, input().split())) for _ in range(m)]
cuts = [v for v in range(1, n + 1) if components(v) > components(0)]
print(len(cuts))
print(*cuts)
