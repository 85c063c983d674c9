"""Mistake: trying divisors only below the square root, which takes 9 and 25 for primes."""

from __future__ import annotations

import sys


def is_prime(number: int) -> bool:
    divisor = 2
    while divisor * divisor < number:
        if number % divisor == 0:
            return False
        divisor += 1
    return number > 1


def ways(numbers: list[int], start: int, wanted: int, total: int) -> int:
    if wanted == 0:
        return 1 if is_prime(total) else 0
    count = 0
    for i in range(start, len(numbers) - wanted + 1):  # leaves enough for the rest
        count += ways(numbers, i + 1, wanted - 1, total + numbers[i])
    return count


if __name__ == "__main__":
    n, k, *numbers = map(int, sys.stdin.read().split())
    print(ways(numbers[:n], 0, k, 0))
