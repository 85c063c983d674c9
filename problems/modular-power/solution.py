"""Modular Power (快速幂).

Idea: square a again and again, and multiply together the squares that b's bits pick out.
Python's own pow(a, b, p) does the same.
Cost: O(log b).
"""

from __future__ import annotations

import sys


def power(base: int, exponent: int, modulus: int) -> int:
    result = 1 % modulus
    while exponent:
        if exponent % 2:
            result = result * base % modulus
        base = base * base % modulus
        exponent //= 2
    return result


if __name__ == "__main__":
    a, b, p = map(int, sys.stdin.read().split())
    print(f"{a}^{b} mod {p}={power(a, b, p)}")
