from template_cases.common import both_ways, distances, numbers, some_graph, span, weighted_graph


def dijkstra(rng):
    n, edges = weighted_graph(rng, 7, rng.choice([3, 2 * 10**9]))
    return [[n, len(edges)], *edges], [[distances(1, edges).get(v, -1) for v in range(1, n + 1)]]


def bellman_ford(rng):
    n, pairs = some_graph(rng, 5)
    edges = [[a, b, rng.randint(-4, 6)] for a, b in pairs]
    paths = [([v], 0) for v in range(1, n + 1)]
    for path, total in paths:
        is_open = path[-1] not in path[:-1]
        paths += [([*path, b], total + w) for a, b, w in edges if is_open and a == path[-1]]
    if any(path[0] == path[-1] and total < 0 for path, total in paths):
        return [[n, len(edges)], *edges], ["negative cycle"]
    lowest = [min(total for path, total in paths if path[-1] == v) for v in range(1, n + 1)]
    return [[n, len(edges)], *edges], [lowest]


def floyd(rng):
    n, edges = weighted_graph(rng, 7, 9)
    found = [distances(v, both_ways(edges)) for v in range(1, n + 1)]
    return [[n, len(edges)], *edges], [[one.get(v, -1) for v in range(1, n + 1)] for one in found]


def spfa(rng):
    n, pairs = some_graph(rng, 5)
    edges = [[a, b, rng.randint(-3, 6)] for a, b in [[1, n], *pairs]]
    paths = [([1], 0)]
    for path, total in paths:
        is_open = path[-1] not in path[:-1]
        paths += [([*path, b], total + w) for a, b, w in edges if is_open and a == path[-1]]
    for path, total in paths:
        start = path[: path.index(path[-1]) + 1]
        lowest = min(length for other, length in paths if other == start)
        if total < lowest:
            return [[n, len(edges)], *edges], ["negative cycle"]
    ends = [[total for path, total in paths if path[-1] == v] for v in range(1, n + 1)]
    return [[n, len(edges)], *edges], [[min(totals, default="none") for totals in ends]]


def second_shortest(rng):
    """A second-shortest walk needs fewer than 2n edges."""
    n, edges = weighted_graph(rng, 6, rng.choice([2, 10**9]))
    walks = {(1, 0)}
    for _ in range(2 * n):
        walks |= {(b, d + w) for v, d in walks for a, b, w in edges if a == v}
    lengths = [sorted(d for end, d in walks if end == v) for v in range(1, n + 1)]
    return [[n, len(edges)], *edges], [[found[1] if found[1:] else -1 for found in lengths]]


def largest_dijkstra(rng):
    """One vertex, with many edges out, improves many times. Then a chain gives the longest way."""
    n, half = 10**5, 10**5 // 2
    chain = [[v, v + 1, 1] for v in range(1, half)]
    into = [[v, n, 10**9 - 2 * v] for v in range(1, half + 1)]
    out = [[n, rng.randint(1, n), rng.randint(0, 10**9)] for _ in range(n + 1)]
    yield [[n, 2 * n], *chain, *into, *out]
    yield [[n, n - 1], *([v, v + 1, 10**9] for v in range(1, n))]


def largest_bellman_ford(rng):
    n, m = 2000, 5000
    chain = [[v, v + 1, -(10**9)] for v in range(n - 1, 0, -1)]
    yield [[n, m], *chain, *([*span(rng, n), 10**9] for _ in range(m - n + 1))]
    yield [[500, 1000], *([v % 500 + 1, (v + 1) % 500 + 1, -(10**9)] for v in range(1000))]


def largest_spfa(rng):
    """The first is the worst case that the lesson describes."""
    n, m = 2000, 5000
    fan = [[1, v, 0] for v in range(n, 1, -1)]
    chain = [[v, v + 1, -(10**9)] for v in range(2, n)]
    yield [[n, m], *fan, *chain, *([n, n, 10**9] for _ in range(m - 2 * n + 3))]
    yield [[n, n], *([v, v % n + 1, -(10**9)] for v in range(1, n + 1))]


def largest_second_shortest(rng):
    n = 10**5
    ring = [[v, v % n + 1, 10**9] for v in range(1, n + 1)]
    yield [[n, 2 * n], *ring, *([v, v % n + 1, 10**9] for v in range(1, n)), [n, n, 0]]
    yield [[5000, 10**4], *([*numbers(rng, 2, 1, 5000), rng.randint(0, 9)] for _ in range(10**4))]


def largest_floyd(rng):
    """Vertex n is out of reach, so infinity is added to itself."""
    n, m = 200, 20000
    chain = [[v, v + 1, 10**6] for v in range(1, n - 1)]
    yield [[n, m], *chain, [n, n, 0], *rng.choices(chain, k=m - n + 1)]
