"""Remainders (曹冲养猪).

Idea: add a multiple of the earlier divisors' product, chosen by an inverse to fit the next pair.
Cost: O(n log a).
"""

from __future__ import annotations


def least_number(pairs: list[tuple[int, ...]]) -> int:
    number, product = 0, 1
    for divisor, remainder in pairs:
        steps = (remainder - number) * pow(product, -1, divisor) % divisor
        number += steps * product
        product *= divisor
    return number


if __name__ == "__main__":
    print(least_number([tuple(map(int, input().split())) for _ in range(int(input()))]))
