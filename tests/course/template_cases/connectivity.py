from functools import cache

from template_cases.common import both_ways, distances, numbers, some_graph, span, subsets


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


def bridges(rng):
    """A component is named for the vertex at which the search first comes to it."""

    def visit(v):
        if v not in order:
            order.append(v)
            for a, b in edges:
                if v in (a, b):
                    visit(a + b - v)

    (n, edges), order = some_graph(rng, 9), []
    for v in range(1, n + 1):
        visit(v)
    found = [
        [a, b]
        for i, (a, b) in enumerate(edges)
        if b not in distances(a, both_ways(edges[:i] + edges[i + 1 :]))
    ]
    kept = both_ways([edge for edge in edges if edge not in found])
    names = [min(distances(v, kept), key=order.index) for v in range(1, n + 1)]
    return [[n, len(edges)], *edges], [names, *found]


def vertex_blocks(rng):
    n, edges = some_graph(rng)

    def is_connected(part):
        inside = both_ways([edge for edge in edges if {*edge} <= part])
        return not part or distances(min(part), inside).keys() == part

    parts = [set(part) for part in subsets(range(1, n + 1))]
    firm = [part for part in parts if all(is_connected(part - {v}) for v in [0, *part])]
    blocks = [sorted(part) for part in firm if not any(part < other for other in firm)]
    return [[n, len(edges)], *edges], sorted(blocks)


def _ring_with_chords(rng):
    """The search goes round the whole ring before it returns."""
    n = 10**5
    ring = [[v, v % n + 1] for v in range(1, n + 1)]
    return [[n, 2 * n], *ring, *(numbers(rng, 2, 1, n) for _ in range(n))]


def _chain():
    n = 10**5
    return [[n, n - 1], *([v, v + 1] for v in range(1, n))]


def largest_tarjan(rng):
    yield _ring_with_chords(rng)
    yield _chain()


def largest_shrink(rng):
    n = 10**5
    yield [[n, 2 * n], *(span(rng, n) for _ in range(2 * n)), list(range(1, n + 1))]


largest_cut_points = largest_bridges = largest_vertex_blocks = largest_tarjan
