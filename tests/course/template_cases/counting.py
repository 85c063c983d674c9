import itertools
import math

from template_cases.common import numbers


def pascal(rng):
    (k, n), modulus = sorted(numbers(rng, 2, 0, 60)), rng.choice([2, 21, 10**9 + 7])
    return [[n, k, modulus]], [math.comb(n, k) % modulus]


def catalan(rng):
    n = rng.randint(0, 6)
    heights = ([0, *itertools.accumulate(one)] for one in itertools.product([1, -1], repeat=2 * n))
    return [n], [sum(min(one) == one[-1] == 0 for one in heights)]
