from template_cases.common import ancestors, numbers, some_parents, subsets


def fewest_guards(rng):
    names = rng.sample(range(1, (n := rng.randint(1, 9)) + 1), n)
    edges = [[names[v], rng.choice(names[:v])] for v in range(1, n)]
    return [n, *edges], [min(len(p) for p in subsets(names) if all({*e} & {*p} for e in edges))]


def _meeting(parents, a, b):
    return next(v for v in ancestors(parents, a) if v in ancestors(parents, b))


def common_ancestor(rng):
    n, parents = some_parents(rng)
    asked = [numbers(rng, 2, 1, n) for _ in range(9)]
    return [[n, 9], list(parents.values()), *asked], [_meeting(parents, *two) for two in asked]


def tree_differences(rng):
    n, parents = some_parents(rng)
    paths = [[*two, _meeting(parents, *two)] for two in (numbers(rng, 2, 1, n) for _ in range(4))]
    on = [{*ancestors(parents, a)} ^ {*ancestors(parents, b)} | {top} for a, b, top in paths]
    counts = [sum(v in path for path in on) for v in range(1, n + 1)]
    return [[n, 4], list(parents.values()), *paths], [counts]


def tree_knapsack(rng):
    n = rng.randint(1, 9)
    m, values = rng.randint(1, n), numbers(rng, n, -9, 9)
    parents = {v: rng.randint(1, v - 1) for v in range(2, n + 1)}
    parts = [part for part in subsets(range(1, n + 1)) if len(part) == m]
    allowed = [part for part in parts if all(parents.get(v, 1) in part for v in part)]
    best = max(sum(values[v - 1] for v in part) for part in allowed)
    return [[n, m], list(parents.values()), values], [best]


def largest_fewest_guards(rng):
    n = 10**5
    yield [n, *([v + 1, v] for v in range(1, n))]
    yield [n, *([n, v] for v in range(1, n))]


def largest_tree_knapsack(rng):
    n = 2000
    yield [[n, n], list(range(1, n)), [-(10**9)] * n]
    yield [[n, 100], [v // 2 for v in range(2, n + 1)], [10**9] * n]


def largest_common_ancestor(rng):
    """Two long legs, after a stem, need the longest jumps in both loops."""
    n = 10**5
    parents = [v - 1 if v < 20 else v - 2 for v in range(2, n + 1)]
    yield [[n, n], parents, [1, n], *(numbers(rng, 2, 1, n) for _ in range(n - 1))]
    yield [[n, 2], list(range(1, n)), [n, 1], [2, n]]


def largest_tree_differences(rng):
    n = 10**5
    yield [[n, n], list(range(1, n)), *([[n, 1, 1]] * n)]
    yield [[n, n], [1] * (n - 1), *([[n, n, n]] * n)]
