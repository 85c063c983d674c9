from template_cases.common import numbers, span


def nearest_lower(rng):
    a = numbers(rng, rng.randint(1, 9), 1, 5)
    lower = [[j + 1 for j in range(i) if a[j] < x] for i, x in enumerate(a)]
    return [len(a), a], [[max(one, default=0) for one in lower]]


def window_maximum(rng):
    width, n = span(rng, 10)
    a = numbers(rng, n)
    return [[n, width], a], [max(a[i : i + width]) for i in range(n - width + 1)]


def sparse_table(rng):
    n = rng.randint(1, 17)
    a, asked = numbers(rng, n, 1, 99), [[1, n], *(span(rng, n) for _ in range(4))]
    return [[n, 5], a, *asked], [max(a[left - 1 : right]) for left, right in asked]


def cartesian_tree(rng):
    def root(low, high):
        if low > high:
            return 0
        v = min(range(low, high + 1), key=lambda i: a[i - 1])
        children[v - 1] = [root(low, v - 1), root(v + 1, high)]
        return v

    a = numbers(rng, n := rng.randint(1, 12), -3, 5)
    children = [None] * n
    return [n, a], [root(1, n), *children]


def _long_arrays(rng):
    """A stack holds all of the first until its last value comes."""
    yield [*range(10**9 - 10**5 + 2, 10**9 + 1), -(10**9)]
    yield numbers(rng, 10**5, -(10**9), 10**9)


def largest_nearest_lower(rng):
    for a in _long_arrays(rng):
        yield [len(a), a]


def largest_window_maximum(rng):
    for a, width in zip(_long_arrays(rng), [10**5, 1000], strict=True):
        yield [[len(a), width], [-value for value in a]]


def largest_sparse_table(rng):
    n = 10**5
    a = [-(10**9), *numbers(rng, n - 2, -(10**9), 10**9), 10**9]
    yield [[n, n], a, [1, n], [1, 1], [n, n], *(span(rng, n) for _ in range(n - 3))]


def largest_cartesian_tree(rng):
    yield from largest_nearest_lower(rng)
