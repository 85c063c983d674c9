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
