from functools import cache

from template_cases.common import both_ways, distances, some_graph


def tarjan(rng):
    """A component is named for the vertex at which the search first comes to it."""

    def visit(v):
        if v not in order:
            order.append(v)
            for other in [b for a, b in edges if a == v]:
                visit(other)

    (n, edges), order = some_graph(rng, 9), []
    reach = cache(lambda v: distances(v, edges))
    for v in range(1, n + 1):
        visit(v)
    firsts = [next(u for u in order if u in reach(v) and v in reach(u)) for v in range(1, n + 1)]
    return [[n, len(edges)], *edges], [firsts]


def shrink(rng):
    (sizes, *edges), (names,) = tarjan(rng)
    leaving = [names[a - 1] for a, b in edges if names[a - 1] != names[b - 1]]
    return [sizes, *edges, names], [[c, names.count(c), leaving.count(c)] for c in sorted({*names})]


def cut_points(rng):
    n, edges = some_graph(rng)

    def parts(gone):
        kept = both_ways([edge for edge in edges if gone not in edge])
        return len({min(distances(v, kept)) for v in range(1, n + 1) if v != gone})

    return [[n, len(edges)], *edges], [v for v in range(1, n + 1) if parts(v) > parts(0)]


def largest_tarjan(rng):
    n = 10**5
    yield [[n, n], *([v, v % n + 1] for v in range(1, n + 1))]
