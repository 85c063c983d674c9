from template_cases.common import both_ways, distances, some_graph, weighted_graph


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
