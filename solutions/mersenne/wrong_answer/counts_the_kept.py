"""Mistake: counting only the digits that are kept."""

from __future__ import annotations

KEPT, WIDTH = 500, 50


def digit_count(exponent: int) -> int:
    return len(last_digits(exponent).lstrip("0"))


def last_digits(exponent: int) -> str:
    return str(pow(2, exponent, 10**KEPT) - 1).zfill(KEPT)


if __name__ == "__main__":
    exponent = int(input())
    print(digit_count(exponent))
    digits = last_digits(exponent)
    for start in range(0, KEPT, WIDTH):
        print(digits[start : start + WIDTH])
