"""Mistake: using the power b - 2, which works only when b is prime."""

from __future__ import annotations

import sys


def inverse(a: int, modulus: int) -> int:
    return pow(a, modulus - 2, modulus)


if __name__ == "__main__":
    print(inverse(*map(int, sys.stdin.read().split())))
