"""Given GCD and LCM (Hankson 的趣味题).

Idea: a gcd takes the smaller exponent of each prime, and an lcm the larger. So count the
exponents that fit for each prime of b1, and multiply.
Cost: one division for each prime up to the square root of b1, for each question.
"""

from __future__ import annotations

from math import isqrt

ROOT = 44722  # its square is past 2 * 10**9


def primes_below(limit: int) -> list[int]:
    is_crossed = [False] * limit
    for p in range(2, isqrt(limit) + 1):
        for multiple in range(p * p, limit, p):
            is_crossed[multiple] = True
    return [p for p in range(2, limit) if not is_crossed[p]]


def prime_factors(number: int, primes: list[int]) -> list[int]:
    factors = []
    for p in primes:
        if p * p > number:
            break
        if number % p == 0:
            factors.append(p)
            while number % p == 0:
                number //= p
    if number > 1:
        factors.append(number)
    return factors


def exponent(number: int, p: int) -> int:
    times = 0
    while number % p == 0:
        number //= p
        times += 1
    return times


def solutions(a0: int, a1: int, b0: int, b1: int, primes: list[int]) -> int:
    if b1 % a1 != 0:
        return 0
    count = 1
    for p in prime_factors(b1, primes):
        in_a0, in_a1, in_b0, in_b1 = (exponent(number, p) for number in (a0, a1, b0, b1))
        count *= sum(min(k, in_a0) == in_a1 and max(k, in_b0) == in_b1 for k in range(in_b1 + 1))
    return count


if __name__ == "__main__":
    primes = primes_below(ROOT)
    for _ in range(int(input())):
        a0, a1, b0, b1 = map(int, input().split())
        print(solutions(a0, a1, b0, b1, primes))
