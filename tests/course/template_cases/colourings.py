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


def largest_two_colours(rng):
    n = 10**5
    chain = [[v, v + 1] for v in range(1, n)]
    across = [[rng.randrange(1, n, 2), rng.randrange(2, n + 1, 2)] for _ in range(n + 1)]
    yield [[n, 2 * n], *chain, *across]
    yield [[n, n], *chain, [n, 2]]


def largest_euler_path(rng):
    """A circuit, so that the recursion goes through nearly every edge before it returns."""
    n, m = 1000, 10**5
    walk = [1, n, *numbers(rng, m - 2, 1, n), 1]
    yield [[n, m], *itertools.pairwise(walk)]
