"""Mistake: finding the inverse by a power, which works only for a prime divisor."""

from __future__ import annotations


def least_number(pairs: list[tuple[int, ...]]) -> int:
    number, product = 0, 1
    for divisor, remainder in pairs:
        steps = (remainder - number) * pow(product, max(divisor - 2, 0), divisor) % divisor
        number += steps * product
        product *= divisor
    return number


if __name__ == "__main__":
    print(least_number([tuple(map(int, input().split())) for _ in range(int(input()))]))
