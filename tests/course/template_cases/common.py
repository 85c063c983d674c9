"""Small random inputs, and plain methods, that several chapters use."""

import itertools
import math


def numbers(rng, count, low=1, high=9):
    return [rng.randint(low, high) for _ in range(count)]


def letters(rng, longest, alphabet="ab"):
    return "".join(rng.choices(alphabet, k=rng.randint(1, longest)))


def span(rng, n):
    return sorted(numbers(rng, 2, 1, n))


def subsets(items):
    return [part for size in range(len(items) + 1) for part in itertools.combinations(items, size)]


def some_graph(rng, most=7):
    n = rng.randint(1, most)
    return n, [numbers(rng, 2, 1, n) for _ in range(rng.randint(0, 2 * n))]


def both_ways(edges):
    return [*edges, *([b, a, *rest] for a, b, *rest in edges)]


def distances(start, edges):
    """An edge with no weight has 1."""
    found = {start: 0}
    for _ in edges:
        for a, b, weight, *_ in ([*edge, 1] for edge in edges):
            if a in found:
                found[b] = min(found.get(b, math.inf), found[a] + weight)
    return found


def some_parents(rng):
    n = rng.randint(2, 40)
    return n, {v: rng.randint(max(v - 3, 1), v - 1) for v in range(2, n + 1)}


def ancestors(parents, v):
    return [v, *ancestors(parents, parents[v])] if v in parents else [v]


def some_board(rng):
    n, m = numbers(rng, 2, 1, 5)
    rows = ["".join(rng.choices("..#", k=m)) for _ in range(n)]
    rows[0] = "." + rows[0][1:]
    free = [(i, j) for i in range(n) for j in range(m) if rows[i][j] == "."]
    return [[n, m], *rows], free, [(a, b) for a in free for b in free if math.dist(a, b) == 1]


def yes(condition):
    return ["yes" if condition else "no"]


def weighted_graph(rng, most, heaviest):
    n, edges = some_graph(rng, most)
    return n, [[*edge, rng.randint(0, heaviest)] for edge in edges]
