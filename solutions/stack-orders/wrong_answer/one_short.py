"""Mistake: printing the count for one number fewer."""

from __future__ import annotations


def orders(n: int) -> int:
    ways = [1]
    for size in range(1, n + 1):
        ways.append(sum(ways[before] * ways[size - 1 - before] for before in range(size)))
    return ways[n - 1]


if __name__ == "__main__":
    print(orders(int(input())))
