from template_cases.common import (
    ancestors,
    both_ways,
    distances,
    numbers,
    some_graph,
    weighted_graph,
)


def tree_orders(rng):
    paths = [""]  # 1 is a step to the left, and 3 to the right
    for _ in range(rng.randint(0, 9)):
        paths.append(
            rng.choice([p + step for p in paths for step in "13" if p + step not in paths])
        )
    children = [[paths.index(p + s) + 1 if p + s in paths else 0 for s in "13"] for p in paths]
    orders = [sorted((p + end, chr(65 + i)) for i, p in enumerate(paths)) for end in "024"]
    return [len(paths), *children], ["".join(letter for _, letter in one) for one in orders]


def components(rng):
    n, edges = some_graph(rng)
    firsts = [min(distances(v, both_ways(edges))) for v in range(1, n + 1)]
    return [[n, len(edges)], *edges], [[sorted(set(firsts)).index(v) + 1 for v in firsts]]


def one_jump(rng):
    n, pairs = some_graph(rng)
    roads = [[a, b, rng.randint(0, 1)] for a, b in pairs]
    moves = [[(a, paid), (b, paid + toll)] for a, b, toll in both_ways(roads) for paid in (0, 1)]
    found = distances((1, 0), moves)
    return [[n, len(roads)], *roads], [[found.get((n, paid), -1) for paid in (0, 1)]]


def family_tree(rng):
    nodes = rng.sample(range(1, (n := rng.randint(1, 9)) + 1), n)
    parents = {nodes[i]: rng.choice(nodes[:i]) for i in range(1, n)}
    paths = {v: ancestors(parents, v) for v in sorted(nodes)}
    sizes = [sum(v in path for path in paths.values()) for v in paths]
    depths = [len(path) - 1 for path in paths.values()]
    return [n, [parents.get(v, 0) for v in paths]], [depths, sizes]


def complete_tree(rng):
    """In base 2, a node's number starts with that of each of its ancestors."""
    values = numbers(rng, n := rng.randint(1, 20), -9)
    named = {f"{i:b}": value for i, value in enumerate(values, 1)}
    return [n, values], [[sum(named[v] for v in named if v.startswith(top)) for top in named]]


def edge_arrays(rng):
    n, edges = weighted_graph(rng, 7, 9)
    leaving = [edge for v in range(1, n + 1) for edge in reversed(edges) if edge[0] == v]
    return [[n, len(edges)], *edges], leaving


def largest_family_tree(rng):
    n = 10**5
    yield [n, [*range(2, n + 1), 0]]
    yield [n, [0, *[1] * (n - 1)]]


def largest_tree_orders(rng):
    yield [26, *([v, 0] for v in range(2, 27)), [0, 0]]
    yield [26, *([0, v] for v in range(2, 27)), [0, 0]]


def largest_complete_tree(rng):
    for value in 10**9, -(10**9):
        yield [10**5, [value] * 10**5]


def largest_components(rng):
    n = 10**5
    path = [[v, v + 1] for v in range(1, n)]
    yield [[n, 2 * n], *path, *(numbers(rng, 2, 1, n) for _ in range(n + 1))]
    yield [[n, 0]]


def largest_edge_arrays(rng):
    n = 10**5
    edges = [[*numbers(rng, 2, 1, n), -(10**9)] for _ in range(n)]
    yield [[n, 2 * n], *edges, *[[n, n, 10**9]] * n]


def largest_one_jump(rng):
    n = 10**5
    path = [[v, v + 1, 0] for v in range(1, n)]
    yield [[n, 2 * n], *path, *([*numbers(rng, 2, 1, n), 1] for _ in range(n + 1))]
