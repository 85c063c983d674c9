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


def largest_quickest_first(rng):
    yield [10**5, [10**9] * 10**5]
    yield [10**5, numbers(rng, 10**5, 0, 10**9)]


def largest_two_pointers(rng):
    yield [[10**5, 2 * 10**9], [10**9] * 10**5]
    yield [[10**5, -2 * 10**9], rng.choices([-(10**9), 10**9], k=10**5)]


def largest_longest_within(rng):
    yield [[10**5, 10**14], [10**9] * 10**5]
    yield [[10**5, 0], [*rng.choices([0, 10**9], k=10**5 - 1), 10**9]]
