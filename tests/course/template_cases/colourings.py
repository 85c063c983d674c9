import itertools

from template_cases.common import numbers, some_graph, yes


def two_colours(rng):
    n, edges = some_graph(rng)
    ways = itertools.product([0, 1], repeat=n + 1)
    return [[n, len(edges)], *edges], yes(any(all(w[a] != w[b] for a, b in edges) for w in ways))


def euler_path(rng):
    walk = [1, *numbers(rng, rng.randint(1, 6), 1, 4)]
    edges = sorted(map(sorted, itertools.pairwise(walk)))
    orders = ([1, *rest] for rest in itertools.permutations(walk[1:]))
    first = min(one for one in orders if sorted(map(sorted, itertools.pairwise(one))) == edges)
    return [[4, len(edges)], *edges], [first]
