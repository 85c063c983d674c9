from template_cases.common import ancestors, some_parents


def diameter(rng):
    n, parents = some_parents(rng)
    above = [set(ancestors(parents, v)) for v in range(1, n + 1)]
    return [n, list(parents.values())], [max(len(a ^ b) for a in above for b in above)]


def reroot(rng):
    n, parents = some_parents(rng)
    above = [set(ancestors(parents, v)) for v in range(1, n + 1)]
    return [n, list(parents.values())], [[sum(len(a ^ b) for b in above) for a in above]]


def down_the_tree(rng):
    n, parents = some_parents(rng)
    keys, texts = "".join(rng.choices("ab<<", k=n)), [""]
    for v, key in enumerate(keys, 1):
        before = texts[parents.get(v, 0)]
        texts.append(before[:-1] if key == "<" else before + key)
    return [n, list(parents.values()), keys], [list(map(len, texts[1:]))]


def largest_diameter(rng):
    n = 10**5
    yield [n, list(range(1, n))]
    yield [n, [1] * (n - 1)]


largest_reroot = largest_diameter


def largest_down_the_tree(rng):
    n = 10**5
    for keys in "a" * n, "a" * (n // 3) + "<" * (n - n // 3):
        yield [n, list(range(1, n)), keys]
