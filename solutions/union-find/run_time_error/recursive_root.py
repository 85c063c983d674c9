"""Mistake: finds roots by recursion, and the first climb of a chain passes Python's limit."""

import sys


def root(vertex: int) -> int:
    if parent[vertex] != vertex:
        parent[vertex] = root(parent[vertex])
    return parent[vertex]


parent = list(range(int(input().split()[0])))
for line in sys.stdin:
    is_question, u, v = map(int, line.split())
    if is_question:
        print(int(root(u) == root(v)))
    else:
        parent[root(v)] = root(u)
