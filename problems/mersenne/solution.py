"""Mersenne Numbers (麦森数).

Idea: a power modulo 10^500 gives the last digits, and a logarithm gives their number.
Cost: O(log P) products of 500 digits.
"""

from __future__ import annotations

import math

KEPT, WIDTH = 500, 50


def digit_count(exponent: int) -> int:
    return int(exponent * math.log10(2)) + 1


def last_digits(exponent: int) -> str:
    return str(pow(2, exponent, 10**KEPT) - 1).zfill(KEPT)


if __name__ == "__main__":
    exponent = int(input())
    print(digit_count(exponent))
    digits = last_digits(exponent)
    for start in range(0, KEPT, WIDTH):
        print(digits[start : start + WIDTH])
