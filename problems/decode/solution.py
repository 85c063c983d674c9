"""Decryption (解密).

Idea: p + q is known, and p q rises with p up to half of that sum, so search for p.
Cost: O(k log m).
"""

from __future__ import annotations

import sys


def factors(product: int, total: int) -> str:
    low, high = 1, total // 2
    while low < high:
        middle = (low + high) // 2
        if middle * (total - middle) >= product:
            high = middle
        else:
            low = middle + 1
    return f"{low} {total - low}" if low * (total - low) == product else "NO"


if __name__ == "__main__":
    questions = (map(int, sys.stdin.readline().split()) for _ in range(int(sys.stdin.readline())))
    print("\n".join(factors(n, n - e * d + 2) for n, d, e in questions))
