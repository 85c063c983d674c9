from template_cases.common import ancestors, both_ways, distances, numbers, some_parents


def subtree_ranges(rng):
    n, parents = some_parents(rng)
    start = numbers(rng, n, -9, 9)
    values, operations, sums = dict(enumerate(start, 1)), [], []
    for v in numbers(rng, 12, 1, n):
        if rng.random() < 0.5:
            operations.append([1, v, x := rng.randint(-9, 9)])
            values[v] += x
        else:
            operations.append([2, v])
            sums.append(sum(values[w] for w in values if v in ancestors(parents, w)))
    return [[n, 12], list(parents.values()), start, *operations], sums


def tour_ancestor(rng):
    n, parents = some_parents(rng)
    asked = [numbers(rng, 2, 1, n) for _ in range(9)]
    lowest = [max({*ancestors(parents, a)} & {*ancestors(parents, b)}) for a, b in asked]
    return [[n, 9], list(parents.values()), *asked], lowest


def centroids(rng):
    """They are the vertices with the least total distance to the others."""
    n = rng.randint(1, 12)
    edges = [[v, rng.randint(max(v - 4, 1), v - 1)] for v in range(2, n + 1)]
    totals = {v: sum(distances(v, both_ways(edges)).values()) for v in range(1, n + 1)}
    best = [v for v in totals if totals[v] == min(totals.values())]
    return [n, [parent for _, parent in edges]], best


def largest_subtree_ranges(rng):
    n = 10**5
    for value, count in (10**9, n), (-(10**9), 10):
        pairs = [([1, n, value], [2, v]) for v in [1, *numbers(rng, count // 2 - 1, 1, n)]]
        operations = [one for pair in pairs for one in pair]
        yield [[n, count], list(range(1, n)), [value] * n, *operations]


def largest_tour_ancestor(rng):
    """The last vertex hangs from the root, after a chain, so a question can span the whole tour."""
    n = 10**5
    asked = [[1, n], [n, n], *(numbers(rng, 2, 1, n) for _ in range(n - 2))]
    yield [[n, n], [*range(1, n - 1), 1], *asked]


def largest_centroids(rng):
    n = 10**5
    yield [n, list(range(1, n))]
    yield [n, [1] * (n - 1)]
