"""Mistake: using 0.30103 for the logarithm of 2, which is too rough for a large P."""

from __future__ import annotations

KEPT, WIDTH = 500, 50


def digit_count(exponent: int) -> int:
    return int(exponent * 0.30103) + 1


def last_digits(exponent: int) -> str:
    return str(pow(2, exponent, 10**KEPT) - 1).zfill(KEPT)


if __name__ == "__main__":
    exponent = int(input())
    print(digit_count(exponent))
    digits = last_digits(exponent)
    for start in range(0, KEPT, WIDTH):
        print(digits[start : start + WIDTH])
