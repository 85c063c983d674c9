"""Mistake: using 1 as a part of an odd number."""

from __future__ import annotations


def parts_of(n: int) -> list[int]:
    parts = []
    for exponent in range(23, -1, -1):
        if 2**exponent <= n:
            parts.append(2**exponent)
            n -= 2**exponent
    return parts


if __name__ == "__main__":
    n = int(input())
    print(" ".join(map(str, parts_of(n))))
