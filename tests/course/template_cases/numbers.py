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


def linear_sieve(rng):
    n = rng.randint(2, 130)
    return [n], [[min(d for d in range(2, x + 1) if x % d == 0) for x in range(2, n + 1)]]


def big_difference(rng):
    a = rng.choice([10 ** rng.randint(0, 30), rng.randint(0, 10 ** rng.choice([0, 2, 30]))])
    b = rng.choice([a, a + 1, abs(a - 1), rng.randint(0, 10 ** rng.choice([0, 2, 30]))])
    return [[a, b]], [a - b]


def big_quotient(rng):
    a, b = rng.randint(0, 10 ** rng.choice([0, 2, 30])), rng.randint(1, 10 ** rng.choice([1, 17]))
    return [[a, b]], [a // b, a % b]


def largest_sieve(rng):
    yield [10**7]


def largest_linear_sieve(rng):
    yield [10**6]


def largest_power(rng):
    yield [[2 * 10**9 - 1, 10**18 - 1, 2 * 10**9]]
    yield [[10**18, 10**18, 2 * 10**9 - 27]]
    yield [[0, 0, 1]]


def largest_big_factorial(rng):
    yield [1000]


def largest_big_difference(rng):
    power_of_ten = "1" + "0" * (10**5 - 1)
    yield from ([[power_of_ten, 1]], [["9" * (10**5 - 1), power_of_ten]], [["9" * 10**5] * 2])


def largest_big_product(rng):
    yield from ([["9" * 2000] * 2], [[0, "9" * 2000]])


def largest_big_quotient(rng):
    yield from ([["9" * 10**5, 10**17]], [["9" * 10**5, 1]], [[0, 10**17]])
