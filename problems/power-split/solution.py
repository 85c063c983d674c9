"""An Excellent Split (优秀的拆分).

Idea: the parts are the ones of n in base 2. An odd n would need the part 1.
Cost: O(log n).
"""

from __future__ import annotations


def parts_of(n: int) -> list[int]:
    parts = []
    for exponent in range(23, 0, -1):
        if 2**exponent <= n:
            parts.append(2**exponent)
            n -= 2**exponent
    return parts


if __name__ == "__main__":
    n = int(input())
    print(-1 if n % 2 == 1 else " ".join(map(str, parts_of(n))))
