"""Mistake: printing the smallest part first."""

from __future__ import annotations


def parts_of(n: int) -> list[int]:
    parts = []
    for exponent in range(23, 0, -1):
        if 2**exponent <= n:
            parts.append(2**exponent)
            n -= 2**exponent
    return parts[::-1]


if __name__ == "__main__":
    n = int(input())
    print(-1 if n % 2 == 1 else " ".join(map(str, parts_of(n))))
