"""Bugs for the benchmark of shrinking. Each has an ordinary generator, written for no shrinker."""

from typing import NamedTuple

SEEDED = "import random, sys\nrandom.seed(int(sys.argv[1]))\nn = random.randint(2, 400)\n"
ARRAY = "print(n)\nprint(*[random.randint(%d, %d) for _ in range(n)])"
STRING = "print(''.join(random.choice('abc') for _ in range(10 * n)))"
PERMUTATION = "p = list(range(1, n + 1))\nrandom.shuffle(p)\nprint(n)\nprint(*p)"
TREE = "print(n)\nfor v in range(2, n + 1):\n    print(random.randint(1, v - 1), v)"
GRAPH = """m = random.randint(1, 1000)
print(n, m)
for _ in range(m):
    print(*random.sample(range(1, n + 1), 2))"""

NUMBERS = "input()\na = list(map(int, input().split()))\n"
TEXT = "s = input()\n"
EDGES = """import sys
(n, *_), *edges = [list(map(int, line.split())) for line in sys.stdin]
near = {v: [] for v in range(1, n + 1)}
for u, v in edges:
    near[u].append(v)
    near[v].append(u)
def distances(start):
    found, queue = {start: 0}, [start]
    for u in queue:
        for v in set(near[u]) - found.keys():
            found[v] = found[u] + 1
            queue.append(v)
    return found
def reach(start):
    return max(distances(start).values())
"""


class Bug(NamedTuple):
    generator: str
    reader: str
    right: str
    wrong: str


BUGS = {
    "array, equal values": Bug(ARRAY % (1, 1000), NUMBERS, "len(a)", "len(set(a))"),
    "array, 32-bit sum": Bug(ARRAY % (1, 10**9), NUMBERS, "sum(a)", "sum(a) % 2**31"),
    "array, sorted as text": Bug(ARRAY % (1, 1000), NUMBERS, "max(a)", "max(a, key=str)"),
    "string, overlapping matches": Bug(
        STRING, TEXT, "sum(s.startswith('aba', i) for i in range(len(s)))", "s.count('aba')"
    ),
    "string, first for last": Bug(STRING, TEXT, "s.rfind('bc')", "s.find('bc')"),
    "permutation, its own inverse": Bug(
        PERMUTATION, NUMBERS, "[a.index(v) + 1 for v in sorted(a)]", "a"
    ),
    "tree, depth for diameter": Bug(TREE, EDGES, "max(map(reach, near))", "reach(1)"),
    "tree, at most three neighbours": Bug(
        TREE, EDGES, "max(map(len, near.values()))", "min(max(map(len, near.values())), 3)"
    ),
    "graph, no cycles": Bug(
        GRAPH, EDGES, "len({min(distances(v)) for v in near})", "max(n - len(edges), 1)"
    ),
    "graph, repeated edges": Bug(
        GRAPH, EDGES, "len({frozenset(edge) for edge in edges})", "len(edges)"
    ),
}
