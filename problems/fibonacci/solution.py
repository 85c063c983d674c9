"""Distant Fibonacci (斐波那契数列).

Idea: one step of the recurrence is a 2 by 2 matrix, so n steps are its n-th power, found by
repeated squaring.
Cost: O(log n).
"""

from __future__ import annotations

MODULUS = 10**9 + 7


def times(a: list[list[int]], b: list[list[int]]) -> list[list[int]]:
    return [[(a[i][0] * b[0][j] + a[i][1] * b[1][j]) % MODULUS for j in (0, 1)] for i in (0, 1)]


def fibonacci(n: int) -> int:
    result, base = [[1, 0], [0, 1]], [[1, 1], [1, 0]]
    while n > 0:
        if n % 2:
            result = times(result, base)
        base = times(base, base)
        n //= 2
    return result[1][0]


if __name__ == "__main__":
    print(fibonacci(int(input())))
