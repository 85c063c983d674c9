"""Mistake: taking vertex 1 for an end of the diameter."""

from __future__ import annotations


def distances(edges: list[list[tuple[int, int]]], start: int) -> dict[int, int]:
    found, reached = {start: 0}, [start]
    for v in reached:
        for w, length in edges[v]:
            if w not in found:
                found[w] = found[v] + length
                reached.append(w)
    return found


def farthest(found: dict[int, int]) -> int:
    return max(found, key=lambda v: found[v])


def least_eccentricity(edges: list[list[tuple[int, int]]], longest: int) -> int:
    first = distances(edges, 1)
    second = distances(edges, farthest(first))
    diameter = max(first.values())
    branch = max(first[v] + second[v] - diameter for v in first) // 2
    places = [first[v] for v in first if first[v] + second[v] == diameter]
    return min(
        max(a, diameter - b, branch) for a in places for b in places if 0 <= b - a <= longest
    )


if __name__ == "__main__":
    n, longest = map(int, input().split())
    edges: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for _ in range(n - 1):
        u, v, length = map(int, input().split())
        edges[u].append((v, length))
        edges[v].append((u, length))
    print(least_eccentricity(edges, longest))
