import math


def sieve(rng):
    n = rng.choice([rng.randint(1, 130), rng.randint(1, 11) ** 2])
    return [n], [p for p in range(2, n + 1) if all(p % d for d in range(2, p))]


def power(rng):
    a, b, p = rng.randint(0, 10**18), rng.randint(0, 20), rng.choice([1, 7, 2**31 - 1])
    return [[a, b, p]], [a**b % p]


def big_factorial(rng):
    return [n := rng.randint(0, 120)], [math.factorial(n)]


def big_product(rng):
    a, b = (rng.randint(0, 10 ** rng.choice([0, 2, 30])) for _ in range(2))
    return [[a, b]], [a * b]
