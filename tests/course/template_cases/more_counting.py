import itertools
import string

from template_cases.common import letters, numbers

MODULUS = 10**9 + 7


def binomial_terms(rng):
    (a, b), n, row = numbers(rng, 2, 0, rng.choice([2, 10**9])), rng.randint(0, 30), [1]
    for _ in range(n):
        row = [a * same + b * lower for lower, same in itertools.pairwise([0, *row, 0])]
    return [[a, b, n]], [[one % MODULUS for one in row]]


def anagrams(rng):
    word = letters(rng, 7, "abcz")
    return [word], [len(set(itertools.permutations(word)))]


def stars_and_bars(rng):
    n, least = rng.randint(0, 9), numbers(rng, rng.randint(1, 4), 0, 2)
    shares = itertools.product(*(range(one, n + 1) for one in least))
    return [[n, len(least)], least], [sum(sum(share) == n for share in shares)]


def derangements(rng):
    n = rng.randint(0, 7)
    orders = itertools.permutations(range(n))
    return [n], [sum(all(i != x for i, x in enumerate(order)) for order in orders)]


def round_tables(rng):
    """A seating says who sits to the right of each person."""

    def tables(right):
        smallest = list(range(n))
        for _ in range(n):
            smallest = [min(smallest[i], smallest[right[i]]) for i in range(n)]
        return len(set(smallest))

    n = rng.randint(1, 6)
    k = rng.randint(1, n)
    return [[n, k]], [sum(tables(right) == k for right in itertools.permutations(range(n)))]


def pigeonhole(rng):
    n = rng.randint(1, 12)
    values = numbers(rng, n, 0, 99)
    stretches = ([left + 1, right] for right in range(1, n + 1) for left in range(right))
    return [n, values], [next([a, b] for a, b in stretches if sum(values[a - 1 : b]) % n == 0)]


def largest_binomial_terms(rng):
    yield [[10**9, 10**9 - 1, 10**5]]


def largest_anagrams(rng):
    yield ["".join(rng.choices(string.ascii_lowercase, k=10**6))]
    yield ["z" * 10**6]


def largest_stars_and_bars(rng):
    k = 10**5
    yield [[10**9, k], [0] * k]
    yield [[10**9, k], [10**9] * k]


def largest_derangements(rng):
    yield [10**6]


def largest_round_tables(rng):
    yield [[2000, 2000]]
    yield [[2000, 7]]


def largest_pigeonhole(rng):
    """In the first, only the whole array will do."""
    n = 10**5
    yield [n, [10**9 - 1] * n]
    yield [n, [n - 1, *[10**9] * (n - 1)]]
