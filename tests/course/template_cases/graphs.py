import itertools

from template_cases.common import both_ways, distances, numbers, some_graph, weighted_graph, yes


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


def prim(rng):
    n, reach = rng.randint(1, 5), rng.choice([3, 10**9])
    points = [numbers(rng, 2, -reach, reach) for _ in range(n)]
    pairs = itertools.combinations(enumerate(points, 1), 2)
    edges = [[a, b, abs(p[0] - q[0]) + abs(p[1] - q[1])] for (a, p), (b, q) in pairs]
    trees = [
        p for p in itertools.combinations(edges, n - 1) if len(distances(1, both_ways(p))) == n
    ]
    return [n, *points], [min(sum(edge[2] for edge in p) for p in trees)]


def largest_disjoint_sets(rng):
    """Joining equal groups makes the tallest trees."""
    n = 10**5
    edges = [[v + 1, v + 2**k + 1] for k in range(17) for v in range(0, n - 2**k, 2 ** (k + 1))]
    yield [[n, 2 * n], *edges, *(numbers(rng, 2, 1, n) for _ in range(n + 1))]


def largest_two_sides(rng):
    """The claims about one item make the longest chains of parents."""
    n = 10**5
    chain = [[v, v + 1] for v in range(1, n)]
    yield [[n, n], *chain, [1, n - 1]]
    yield [[n, n], *([1, v] for v in range(2, n + 1)), [2, n]]


def largest_kruskal(rng):
    n = 10**5
    star = [[1, v, 10**9 - n + v] for v in range(2, n + 1)]
    yield [[n, 2 * n], *star, *([*numbers(rng, 2, 1, n), 10**9] for _ in range(n)), [1, 1, 0]]


def largest_prim(rng):
    corners = list(itertools.product([-(10**9), 10**9], repeat=2))
    yield [2000, *corners, *(numbers(rng, 2, -(10**9), 10**9) for _ in range(1996))]


def largest_topological_order(rng):
    n = 10**5
    chain = [[v + 1, v] for v in range(1, n)]
    forward = [sorted(rng.sample(range(1, n + 1), 2), reverse=True) for _ in range(n + 1)]
    yield [[n, 2 * n], *chain, *forward]
    yield [[n, n], *chain, [1, n]]
