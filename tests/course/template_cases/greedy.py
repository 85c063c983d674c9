import itertools

from template_cases.common import numbers


def quickest_first(rng):
    a = numbers(rng, n := rng.randint(1, 5))
    return [n, a], [min(sum(sum(p[:i]) for i in range(n)) for p in itertools.permutations(a))]


def two_pointers(rng):
    a, limit = numbers(rng, rng.randint(1, 9)), rng.randint(1, 18)
    return [[len(a), limit], a], [sum(x + y <= limit for x, y in itertools.combinations(a, 2))]


def longest_within(rng):
    n, limit = rng.randint(1, 9), rng.randint(0, 25)
    a = numbers(rng, n)
    return [[n, limit], a], [
        max(j - i for i in range(n) for j in range(i, n + 1) if sum(a[i:j]) <= limit)
    ]
