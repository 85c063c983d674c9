import itertools

from template_cases.common import both_ways, distances, some_graph, weighted_graph, yes


def disjoint_sets(rng):
    n, edges = some_graph(rng, 12)
    sizes = [len(distances(a, both_ways(edges[:i]))) for i, (a, _) in enumerate(edges, 1)]
    return [[n, len(edges)], *edges], sizes


def two_sides(rng):
    n, pairs = some_graph(rng)
    ways, said = list(itertools.product([0, 1], repeat=n + 1)), []
    for a, b in pairs:
        fitting = [way for way in ways if way[a] != way[b]]
        ways, said = fitting or ways, said + yes(fitting)
    return [[n, len(pairs)], *pairs], said


def kruskal(rng):
    n, edges = weighted_graph(rng, 5, 10**9)
    trees = [
        p for p in itertools.combinations(edges, n - 1) if len(distances(1, both_ways(p))) == n
    ]
    return [[n, len(edges)], *edges], [min((sum(e[2] for e in p) for p in trees), default=-1)]


def topological_order(rng):
    n, edges = some_graph(rng)
    edges = edges if rng.random() < 0.3 else [sorted(e)[::-1] for e in edges if e[0] != e[1]]
    last, days = set(range(1, n + 1)), 0
    while last and days <= n:
        last, days = {b for a, b in edges if a in last}, days + 1
    return [[n, len(edges)], *edges], [-1 if last else days]
