"""An Inverse (同余方程).

Idea: in Euclid's algorithm, keep for each number the multiple of a that it equals modulo b.
Cost: O(log b).
"""

from __future__ import annotations

import sys


def inverse(a: int, modulus: int) -> int:
    b, x_of_a, x_of_b = modulus, 1, 0
    while b != 0:
        times = a // b
        a, b = b, a - times * b
        x_of_a, x_of_b = x_of_b, x_of_a - times * x_of_b
    return x_of_a % modulus


if __name__ == "__main__":
    print(inverse(*map(int, sys.stdin.read().split())))
