"""Shortest Path.

Idea: Dijkstra's algorithm. No weight is negative, so the nearest vertex in the heap is final. Each
vertex notes where its best edge came from, and the path is read backwards from t.
Cost: O(N + M log M).
"""

from __future__ import annotations

import sys
from heapq import heappop, heappush

UNREACHED = 10**18


def dijkstra(graph: list[list[tuple[int, int]]], start: int) -> tuple[list[int], list[int]]:
    """Each vertex's distance, and the vertex before it."""
    distance = [UNREACHED] * len(graph)
    before = [-1] * len(graph)
    distance[start] = 0
    heap = [(0, start)]
    while heap:
        so_far, vertex = heappop(heap)
        if so_far > distance[vertex]:  # out of date
            continue
        for neighbour, weight in graph[vertex]:
            if so_far + weight < distance[neighbour]:
                distance[neighbour] = so_far + weight
                before[neighbour] = vertex
                heappush(heap, (distance[neighbour], neighbour))
    return distance, before


def path_to(goal: int, before: list[int]) -> list[int]:
    path = [goal]
    while before[path[-1]] >= 0:
        path.append(before[path[-1]])
    return path[::-1]


if __name__ == "__main__":
    n, m, start, goal = map(int, sys.stdin.readline().split())
    graph: list[list[tuple[int, int]]] = [[] for _ in range(n)]
    for _ in range(m):
        a, b, weight = map(int, sys.stdin.readline().split())
        graph[a].append((b, weight))
    distance, before = dijkstra(graph, start)
    if distance[goal] == UNREACHED:
        print(-1)
    else:
        path = path_to(goal, before)
        print(distance[goal], len(path) - 1)
        print("\n".join(f"{u} {v}" for u, v in zip(path, path[1:])))
