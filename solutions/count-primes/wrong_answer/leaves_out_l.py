"""Mistake: subtracting the count of primes up to l, which leaves l itself out."""

from __future__ import annotations

from itertools import accumulate
from math import isqrt


def sieve(limit: int) -> list[int]:
    """For each number from 0 to the limit: 1 if it is a prime, and 0 if not."""
    is_prime = [0, 0] + [1] * (limit - 1)
    for p in range(2, isqrt(limit) + 1):
        if is_prime[p]:
            for multiple in range(p * p, limit + 1, p):
                is_prime[multiple] = 0
    return is_prime


if __name__ == "__main__":
    n, m = map(int, input().split())
    up_to = list(accumulate(sieve(m)))
    for _ in range(n):
        low, high = map(int, input().split())
        if low < 1 or high > m:
            print("Crossing the line")
        else:
            print(up_to[high] - up_to[low])
