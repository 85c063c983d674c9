import itertools
import math

from template_cases.common import numbers


def pascal(rng):
    (k, n), modulus = sorted(numbers(rng, 2, 0, 60)), rng.choice([1, 2, 21, 10**9 + 7])
    k = rng.choice([0, k, k, n])
    return [[n, k, modulus]], [math.comb(n, k) % modulus]


def catalan(rng):
    n = rng.randint(0, 6)
    heights = ([0, *itertools.accumulate(one)] for one in itertools.product([1, -1], repeat=2 * n))
    return [n], [sum(min(one) == one[-1] == 0 for one in heights)]


def two_clubs(rng):
    everyone = range(1, (n := rng.randint(1, 7)) + 1)
    a, b = (rng.sample(everyone, rng.randint(0, n)) for _ in range(2))
    results = {*a} | {*b}, {*a} & {*b}, {*everyone} - {*a}
    return [n, [len(a), *a], [len(b), *b]], [[len(one), *sorted(one)] for one in results]


def rows_and_teams(rng):
    k, n = sorted(numbers(rng, 2, 0, 7))
    rows = list(itertools.permutations(range(n), k))
    return [[n, k]], [[len(rows), len(set(map(frozenset, rows)))]]


def largest_two_clubs(rng):
    n = 10**5
    everyone = [n, *range(n, 0, -1)]
    yield from ([n, everyone, everyone], [n, 0, 0])


def largest_rows_and_teams(rng):
    yield from ([[20, 20]], [[20, 10]], [[20, 0]])


def largest_pascal(rng):
    yield [[2000, 1000, 10**9 + 7]]


def largest_catalan(rng):
    yield [35]
