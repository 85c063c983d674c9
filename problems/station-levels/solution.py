"""Station Levels (车站分级).

Idea: a train's passed stations are lower than its stops. Route those edges through a vertex for
the train, and find the longest path in topological order.
Cost: O(n * m).
"""

from __future__ import annotations

import sys
from collections import deque


def graph_of(n: int, trains: list[list[int]]) -> list[list[int]]:
    """Vertices 1 to n are the stations, and the trains follow. Edges point upwards."""
    higher: list[list[int]] = [[] for _ in range(n + 1)] + trains
    for train, stops in enumerate(trains, n + 1):
        for station in set(range(stops[0], stops[-1] + 1)) - set(stops):
            higher[station].append(train)
    return higher


def fewest_levels(n: int, higher: list[list[int]]) -> int:
    waiting_for = [0] * len(higher)
    for targets in higher:
        for target in targets:
            waiting_for[target] += 1
    level = [0] * len(higher)
    ready = deque(vertex for vertex in range(1, len(higher)) if waiting_for[vertex] == 0)
    while ready:
        vertex = ready.popleft()
        if vertex <= n:
            level[vertex] += 1
        for target in higher[vertex]:
            level[target] = max(level[target], level[vertex])
            waiting_for[target] -= 1
            if waiting_for[target] == 0:
                ready.append(target)
    return max(level)


if __name__ == "__main__":
    numbers = (int(word) for line in sys.stdin for word in line.split())
    n, m = next(numbers), next(numbers)
    trains = [[next(numbers) for _ in range(next(numbers))] for _ in range(m)]
    print(fewest_levels(n, graph_of(n, trains)))
