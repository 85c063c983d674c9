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
