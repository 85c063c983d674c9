import itertools
import math

from template_cases.common import numbers


def euclid(rng):
    a, b = numbers(rng, 2, 1, 60)
    divisor = max(d for d in range(1, 61) if a % d == b % d == 0)
    return [[a, b]], [[divisor, next(m for m in itertools.count(a, a) if m % b == 0)]]


def factorise(rng):
    primes = rng.choices([2, 3, 5, 7, 97, 9973], k=rng.randint(0, 4))
    return [math.prod(primes)], [[p, primes.count(p)] for p in sorted(set(primes))]


def extended_euclid(rng):
    a, modulus = numbers(rng, 2, 2, 60)
    return [[a, modulus]], [next((x for x in range(modulus) if a * x % modulus == 1), -1)]


def join_remainders(rng):
    divisors = rng.sample([4, 9, 5, 7, 1], rng.randint(1, 4))
    number = rng.randrange(math.prod(divisors))
    return [len(divisors), *([a, number % a] for a in divisors)], [number]


def none_divides(rng):
    limit, primes = rng.randint(1, 300), rng.sample([2, 3, 5, 7, 11], rng.randint(1, 5))
    return [[limit, len(primes)], primes], [
        sum(all(x % p for p in primes) for x in range(limit + 1))
    ]


def totients(rng):
    n = rng.randint(1, 60)
    return [n], [[sum(math.gcd(x, i) == 1 for x in range(1, i + 1)) for i in range(1, n + 1)]]


def huge_exponent(rng):
    a, modulus = rng.randint(0, 12), rng.choice([1, 4, 8, 32, 54, 72, rng.randint(1, 200)])
    exponent = rng.randint(0, rng.choice([5, 99, 10**30]))
    return [[a, modulus], exponent], [pow(a, exponent, modulus)]


def wilson(rng):
    n, p = rng.randint(0, 200), rng.choice([2, 3, 5, 7, 13, 101])
    rest, exponent = math.factorial(n), 0
    while rest % p == 0:
        rest, exponent = rest // p, exponent + 1
    return [[n, p]], [[exponent, rest % p]]


def _fibonacci_pair(limit):
    """Euclid's algorithm takes the most steps on these."""
    a, b = 1, 2
    while a + b <= limit:
        a, b = b, a + b
    return [a, b]


def largest_euclid(rng):
    yield [[10**9, 10**9 - 1]]
    yield [_fibonacci_pair(10**9)]
    yield [[10**18, 5 * 10**17]]


def largest_factorise(rng):
    yield [999_999_999_989]
    yield [999_983**2]
    yield [10**12]


def largest_extended_euclid(rng):
    yield [_fibonacci_pair(10**18)]
    yield [[10**18 - 1, 10**18]]
    yield [[1, 10**18]]


def largest_join_remainders(rng):
    for divisors in (
        [10**6, 10**6 - 1, 10**6 - 3],
        [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47],
    ):
        yield [len(divisors), *([divisor, divisor - 1] for divisor in divisors)]


def largest_none_divides(rng):
    primes = [p for p in range(2, 54) if all(p % d for d in range(2, p))]
    yield [[10**18, 16], primes]
    yield [[10**18, 3], [999_999_937, 999_999_929, 999_999_893]]


def largest_totients(rng):
    yield [10**6]


def largest_huge_exponent(rng):
    yield [[10**9, 999_999_937], "9" * 10**6]
    yield [[10**9 - 2, 10**9], "1" + "0" * (10**6 - 1)]


def largest_wilson(rng):
    yield [[10**18, 999_983]]
    yield [[999_983**3 - 1, 999_983]]
    yield [[10**18, 2]]
