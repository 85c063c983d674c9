import itertools

from template_cases.common import numbers


def no_neighbours(rng):
    n = rng.randint(1, 6)
    orders = itertools.permutations(range(1, n + 1))
    return [n], [one for one in orders if all(abs(a - b) > 1 for a, b in itertools.pairwise(one))]


def next_order(rng):
    a = tuple(numbers(rng, rng.randint(1, 5), 1, 5))
    orders = sorted(set(itertools.permutations(a)))
    return [len(a), a], [orders[(orders.index(a) + 1) % len(orders)]]


def largest_no_neighbours(rng):
    yield [9]


def largest_next_order(rng):
    n = 10**5
    yield [n, [-(10**9), *range(10**9, 10**9 - n + 1, -1)]]
    yield [n, list(range(n, 0, -1))]
