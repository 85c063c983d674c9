"""The Busiest Stall (Max Flow P).

Idea: mark +1 at both ends of a route, and -1 at their lowest common ancestor and at its parent.
Sums from the bottom up then count the routes. Binary lifting finds the ancestor.
Cost: O((N + K) log N).
"""

from __future__ import annotations

import sys

LEVELS = 16  # 2**16 is more than any depth


def rooted(n: int, pipes: list[tuple[int, int]]) -> tuple[list[int], list[int], list[int]]:
    """A breadth-first order from stall 1, the parents and the depths. The root's parent is 0."""
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in pipes:
        neighbours[a].append(b)
        neighbours[b].append(a)
    order, parent, depth = [1], [0] * (n + 1), [0] * (n + 1)
    for stall in order:  # the list grows as we go, like a queue
        for child in neighbours[stall]:
            if child != parent[stall]:
                parent[child], depth[child] = stall, depth[stall] + 1
                order.append(child)
    return order, parent, depth


def common_ancestor(a: int, b: int, up: list[list[int]], depth: list[int]) -> int:
    if depth[a] < depth[b]:
        a, b = b, a
    gap = depth[a] - depth[b]
    for k in range(LEVELS):
        if gap >> k & 1:
            a = up[k][a]
    if a == b:
        return a
    for jump in reversed(up):
        if jump[a] != jump[b]:
            a, b = jump[a], jump[b]
    return up[0][a]


def busiest(n: int, pipes: list[tuple[int, int]], routes: list[tuple[int, int]]) -> int:
    order, parent, depth = rooted(n, pipes)
    up = [parent]
    while len(up) < LEVELS:
        up.append([up[-1][halfway] for halfway in up[-1]])
    load = [0] * (n + 1)
    for a, b in routes:
        top = common_ancestor(a, b, up, depth)
        load[a] += 1
        load[b] += 1
        load[top] -= 1
        load[parent[top]] -= 1
    for stall in reversed(order):
        load[parent[stall]] += load[stall]
    return max(load)


if __name__ == "__main__":
    n, k, *numbers = map(int, sys.stdin.buffer.read().split())
    pairs = list(zip(numbers[::2], numbers[1::2]))
    print(busiest(n, pairs[: n - 1], pairs[n - 1 :][:k]))
