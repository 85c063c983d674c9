"""Mistake: counting every permutation, though a stack cannot give them all."""

from __future__ import annotations

import math


def orders(n: int) -> int:
    return math.factorial(n)


if __name__ == "__main__":
    print(orders(int(input())))
